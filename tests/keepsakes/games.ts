import { soloPuzzles } from '../../src/games/imagine/puzzles/solo.ts';
import { TestClient } from '../support/client.ts';
import { beginTurn } from '../support/imagine.ts';

export const HOSTILE_NAME = '<b>=1+1</b>*𠮷*';
export const HOSTILE_TEXT = '𠮷龘㐬😀<img src=x>[点我](//a.b) =SUM(A1) 头发';

/** Seats these people and starts a game. The first is the host. */
export async function table(url: string, names: string[], request: object = {}) {
  const clients = names.map(() => new TestClient(url));
  const { code } = await clients[0]!.api('rooms', { name: names[0], ...request });
  for (const [n, client] of clients.entries())
    await (await client.connect(code)).must({ type: 'join', name: names[n] });
  await clients[0]!.must({ type: 'start' });
  await Promise.all(clients.map((client) => client.until(() => client.view)));
  return clients;
}

/** Performs a turn of 火柴会说话 whose answer nobody has guessed yet. */
export async function perform(clients: TestClient[]) {
  const turn = await beginTurn(clients);
  const frames = soloPuzzles('zh-Hans')[0]!.frames().slice(0, 60);
  for (const frame of frames) turn.presenter.sendFrame(frame);
  const guesser = turn.guessers[0]!;
  await guesser.until(() => guesser.frames.at(-1) === frames.at(-1));
  const take: number = guesser.view.number;
  const solve = async () => {
    await guesser.play({ type: 'guess', turn: take, text: turn.answer });
    await guesser.until(() => guesser.view.turns.length > 0);
  };
  return { take, answer: turn.answer, solve };
}
