import { useState } from 'react';

/** The server's value, or the one just chosen until the server has answered, so that a control follows the finger. */
export function useChosen<T>(confirmed: T): [T, (value: T, answered: Promise<unknown>) => void] {
  const [pending, setPending] = useState<{ readonly value: T } | null>(null);
  const choose = (value: T, answered: Promise<unknown>): void => {
    const mine = { value };
    setPending(mine);
    answered.then(() => setPending((latest) => (latest === mine ? null : latest)));
  };
  return [pending ? pending.value : confirmed, choose];
}
