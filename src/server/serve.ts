import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import proxyAddress from 'proxy-addr';
import { Server } from 'socket.io';
import type { Database } from '../store/tables.ts';
import type { Config } from './config.ts';
import { catalog } from './games.ts';
import { Gate, isOwnOrigin } from './gate.ts';
import { createApp } from './http/app.ts';
import { LIMITS } from './limits.ts';
import type { Node } from './node.ts';
import { Heartbeat } from './rooms/heartbeat.ts';
import { Rooms } from './rooms/rooms.ts';
import { newId } from './secrets.ts';
import { type Io, serveSockets } from './sockets.ts';

const CHORES_MS = 1000;

export interface Serving {
  readonly port: number;
  /** Finishes the commands in hand and saves the recordings. Clients reconnect by themselves. */
  close(): Promise<void>;
}

async function doChores(node: Node, rooms: Rooms, heartbeat: Heartbeat, stop: AbortSignal): Promise<void> {
  while (await sleep(CHORES_MS, true, { signal: stop }).catch(() => false)) {
    try {
      for (const room of rooms.all) for (const guest of room.guests) room.tune(guest);
      await rooms.recorder.flush();
      await rooms.poll();
      await heartbeat.beat(rooms.all);
      await rooms.unloadIdle();
    } catch (error) {
      node.log.warn({ err: error }, 'chores failed');
    }
  }
}

export async function serve(config: Config, db: Database, log: Logger): Promise<Serving> {
  const node: Node = { id: newId().slice(0, 12), db, catalog, log };
  const rooms = new Rooms(node, (roomId, seq) => config.redisUrl && io.serverSideEmit('head', roomId, seq));
  const gate = new Gate(node);
  const heartbeat = new Heartbeat(node);
  const app = createApp(config, node, rooms, gate);
  const http = createServer(app);
  const io: Io = new Server(http, {
    path: `${config.basePath}socket.io`,
    serveClient: false,
    pingInterval: 2500,
    pingTimeout: 10_000,
    maxHttpBufferSize: LIMITS.messageBytes,
    allowRequest: (request, answer) => answer('foreign origin', isOwnOrigin(config, request)),
  });
  io.on('head', (roomId, seq) => rooms.heard(roomId, seq));
  serveSockets(io, {
    node,
    rooms,
    gate,
    heartbeat,
    addressOf: (request) => proxyAddress(request, app.get('trust proxy fn')),
  });

  await once(http.listen(config.port, config.host), 'listening');
  const stopping = new AbortController();
  const chores = doChores(node, rooms, heartbeat, stopping.signal);

  return {
    port: (http.address() as AddressInfo).port,
    async close(): Promise<void> {
      stopping.abort();
      const closed = io.close();
      await chores;
      await rooms.close();
      http.closeAllConnections();
      await closed;
    },
  };
}
