import { Signal, useSignal } from './signal.ts';

const signals = new Map<string, Signal<unknown>>();

/** A value that this browser remembers. Storing null forgets it. */
export function stored<T>(key: string, initial: T): Signal<T> {
  const known = signals.get(key);
  if (known) return known as Signal<T>;

  const name = `weilu:${key}`;
  const saved = localStorage.getItem(name);
  const signal = new Signal<T>(saved === null ? initial : JSON.parse(saved));
  signal.subscribe(() => {
    if (signal.get() === null) localStorage.removeItem(name);
    else localStorage.setItem(name, JSON.stringify(signal.get()));
  });
  signals.set(key, signal as Signal<unknown>);
  return signal;
}

/** Like `useState`, but it survives a reload: for drafts and preferences. */
export function useStored<T>(key: string, initial: T): [T, (value: T) => void] {
  const signal = stored(key, initial);
  return [useSignal(signal), (value: T): void => signal.set(value)];
}
