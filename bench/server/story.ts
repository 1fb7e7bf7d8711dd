import { setTimeout as sleep } from 'node:timers/promises';
import { TestClient } from '../../tests/support/client.ts';
import { weilu } from './weilu.ts';

const SAMPLE = 30;
const PASSAGE = '话'.repeat(70);
/** Keeps each socket under its limit of commands a second. */
const PAUSE_MS = 20;

export interface TurnCost {
  readonly passages: number;
  readonly bytes: number;
  readonly cpuMs: number;
}

/** What one more passage of 话说！ costs the server for three tellers, in a story of each length. */
export async function turnCosts(lengths: readonly number[]): Promise<TurnCost[]> {
  const { server, stop } = await weilu();
  try {
    const request = { game: 'huashuo-standard', options: { questions: false, refill: 'to-five' } };
    const tell = async (clients: TestClient[], withCard: boolean): Promise<void> => {
      await sleep(PAUSE_MS);
      const speaker = clients.find(({ view, seat }) => view.floor.seat === seat) as TestClient;
      const { turn } = speaker.view.floor;
      const card = withCard && speaker.view.passages.length > 1 && speaker.view.me.hand[0]?.id;
      if (card) await speaker.play({ type: 'play', turn, card, text: '' });
      await speaker.play({ type: 'pass', turn, text: PASSAGE });
      await Promise.all(clients.map((client) => client.until(() => client.view.floor.turn !== turn)));
    };
    const story = async (): Promise<TestClient[]> => {
      const clients = await TestClient.party(`http://127.0.0.1:${server.port}`, 3, request);
      await clients[0]?.must({ type: 'start' });
      await Promise.all(clients.map((client) => client.until(() => client.view)));
      const opener = clients.find(({ view }) => view.openings?.length > 0 && view.me) as TestClient;
      await opener.play({ type: 'open', turn: opener.view.floor?.turn ?? 0, card: null });
      return clients;
    };

    // All are told before any is measured, so that the compiler is as warm for the short story as for the long.
    const stories = [];
    for (const passages of lengths) {
      const clients = await story();
      while (clients[0]?.view.passages.length < passages) await tell(clients, true);
      stories.push({ passages, clients });
    }
    const costs: TurnCost[] = [];
    for (const { passages, clients } of stories) {
      const before = await server.read();
      for (let n = 0; n < SAMPLE; n++) await tell(clients, false);
      const after = await server.read();
      costs.push({
        passages,
        bytes: (after.bytes - before.bytes) / SAMPLE,
        cpuMs: (after.cpu - before.cpu) / SAMPLE / 1000,
      });
    }
    for (const client of stories.flatMap(({ clients }) => clients)) client.close();
    return costs;
  } finally {
    await stop();
  }
}
