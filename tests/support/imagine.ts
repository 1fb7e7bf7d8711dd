import type { TestClient } from './client.ts';

/** A keyframe and a delta, each with one card on the stage. */
export const KEY_FRAME = '!0000001YVGVG';
export const DELTA_FRAME = '02YXnVG';

/** Makes a move as soon as one of these clients may. */
export async function whoeverMay(clients: TestClient[], type: string, move: (view: any) => object = () => ({})) {
  const able = () => clients.find((client) => client.view?.may.includes(type));
  await clients[0]!.until(able);
  const client = able()!;
  return client.play({ type, turn: client.view.number, ...move(client.view) });
}

/** Plays a turn of 火柴会说话 as far as its first card. */
export async function beginTurn(clients: TestClient[]) {
  const may = (type: string) => clients.find((client) => client.view?.may.includes(type));
  await clients[0]!.until(() => may('call') ?? may('choose-row'));
  // Left uncalled for long enough, the row is rolled and this call is refused.
  const caller = may('call');
  await caller?.command(caller.move({ type: 'call', turn: caller.view.number, row: 0 }));
  await whoeverMay(clients, 'choose-row', (view) => ({ row: view.turn.called }));
  const presenter = await whoeverMay(clients, 'place');
  await Promise.all(clients.map((client) => client.until(() => client.view.turn.step === 'performing')));
  const answer: string = presenter.view.turn.secret.enigma.text;
  return { presenter, guessers: clients.filter((client) => client !== presenter), answer };
}
