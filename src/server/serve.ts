import { once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import proxyAddress from 'proxy-addr';
import { Server } from 'socket.io';
import { parser } from '../protocol/parser.ts';
import type { Database } from '../store/tables.ts';
import { Backlogs } from './backlogs.ts';
import { doChores } from './chores.ts';
import type { Config } from './config.ts';
import { catalog } from './games.ts';
import { Gate, isOwnOrigin } from './gate.ts';
import { createApp } from './http/app.ts';
import { LIMITS } from './limits.ts';
import { Metrics } from './metrics.ts';
import type { Node } from './node.ts';
import { Heartbeat } from './rooms/heartbeat.ts';
import { Rooms } from './rooms/rooms.ts';
import { newId } from './secrets.ts';
import { type Io, serveSockets } from './sockets.ts';

/** How long a shutdown waits for its last answers to leave, and then for requests in hand and phones to hang up. */
const DRAIN_MS = 1000;
const LINGER_MS = 3000;

export interface Serving {
  readonly port: number;
  /** Answers the commands in hand and saves the recordings. Clients reconnect by themselves. */
  close(): Promise<void>;
}

function socketServer(http: HttpServer, config: Config): Io {
  return new Server(http, {
    path: `${config.basePath}socket.io`,
    serveClient: false,
    parser,
    pingInterval: 2500,
    pingTimeout: 10_000,
    connectTimeout: 20_000,
    maxHttpBufferSize: LIMITS.messageBytes,
    allowRequest: (request, answer) => answer('foreign origin', isOwnOrigin(config, request)),
  });
}

export async function serve(config: Config, db: Database, log: Logger): Promise<Serving> {
  const id = newId().slice(0, 12);
  const node: Node = { id, db, catalog, log: log.child({ node: id }) };
  const rooms = new Rooms(node, (roomId, seq) => redis && io.serverSideEmit('head', roomId, seq));
  const parts = { node, rooms, gate: new Gate(node), heartbeat: new Heartbeat(node), metrics: new Metrics() };
  const app = createApp(config, parts);
  const http = createServer(app);
  const io = socketServer(http, config);
  const backlogs = new Backlogs(http, io.engine);

  const redis = config.redisUrl ? (await import('./redis.ts')).linkRedis(config.redisUrl, node.log) : null;
  if (redis) io.adapter(redis.adapter);
  io.on('head', (roomId, seq) => rooms.heard(roomId, seq));
  serveSockets(io, {
    ...parts,
    clustered: redis !== null,
    addressOf: (request) => proxyAddress(request, app.get('trust proxy fn')),
  });

  parts.metrics.gauge('weilu_rooms', 'Rooms in memory.', () => rooms.all.length);
  parts.metrics.gauge('weilu_sockets', 'Sockets that are in a room.', () => io.sockets.sockets.size);
  if (redis) parts.metrics.gauge('weilu_redis_up', 'Whether Redis is connected.', () => Number(redis.isUp()));

  await once(http.listen(config.port, config.host), 'listening').catch((error) => {
    redis?.close();
    throw error;
  });
  const stopping = new AbortController();
  const chores = doChores({ ...parts, backlogs }, stopping.signal);

  return {
    port: (http.address() as AddressInfo).port,
    async close(): Promise<void> {
      stopping.abort();
      await Promise.all(rooms.all.map((room) => room.log.settled()));
      await backlogs.drain(DRAIN_MS);
      const impatience = setTimeout(() => {
        http.closeAllConnections();
        backlogs.cutAll();
      }, LINGER_MS);
      await Promise.all([io.close(), chores]);
      clearTimeout(impatience);
      await rooms.close();
      redis?.close();
    },
  };
}
