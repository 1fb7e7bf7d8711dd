import { once } from 'node:events';
import type { Cluster } from '../../tests/cluster/support/cluster.ts';
import type { TestClient } from '../../tests/support/client.ts';
import { beginTurn } from '../../tests/support/imagine.ts';
import { median } from './load.ts';

const KILLS = 5;

/** Milliseconds from `kill -9` of a node until every player who was on it has had a move stored through the other. */
export async function failover(cluster: Cluster): Promise<number> {
  const times: number[] = [];
  for (let kill = 0; kill < KILLS; kill++) {
    const clients = await cluster.party(8, { options: { clock: 0 } });
    await clients[0]?.must({ type: 'start' });
    const { presenter } = await beginTurn(clients);
    const stranded = clients.filter((_, place) => place % 2 === 0);
    const playsAgain = async (client: TestClient): Promise<void> => {
      await once(client.socket as never, 'connect');
      await client.play(
        client === presenter ? { type: 'stop-clock', turn: 1 } : { type: 'vote', motion: 'stop', agree: true, turn: 1 },
      );
    };
    const start = performance.now();
    await Promise.all([...stranded.map(playsAgain), cluster.nodes[0]?.kill()]);
    times.push(performance.now() - start);
    await cluster.reset();
  }
  return median(times);
}
