import type { Server as HttpServer } from 'node:http';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Server, Socket } from 'socket.io';
import { LIMITS } from './limits.ts';

/** Roughly what a waiting packet costs besides its text. */
const PACKET_BYTES = 200;

type Connection = Socket['conn'];

/** Engine.IO queues without limit while a transport is busy, and has no public word for how much. */
function queuedBytes(connection: Connection): number {
  const { writeBuffer } = connection as unknown as { writeBuffer: readonly { data?: { length: number } }[] };
  return writeBuffer.reduce((sum, { data }) => sum + PACKET_BYTES + (data?.length ?? 0), 0);
}

/** What waits to be sent to each client. Heartbeats alone do not bound it: a client can answer them unread. */
export class Backlogs {
  private readonly connections = new Set<Connection>();
  private readonly websockets = new Set<Duplex>();

  constructor(http: HttpServer, engine: Server['engine']) {
    engine.on('connection', (connection: Connection) => {
      this.connections.add(connection);
      connection.once('close', () => this.connections.delete(connection));
    });
    http.on('upgrade', (_request, socket: Duplex) => {
      this.websockets.add(socket);
      // Nothing else listens on an upgrade to a path that is not Socket.IO's.
      socket.on('error', () => socket.destroy()).once('close', () => this.websockets.delete(socket));
    });
  }

  /** Closes whoever is too far behind, and says how many. A page reconnects, and is sent the present afresh. */
  cutSlowReaders(): number {
    const connections = [...this.connections].filter((connection) => queuedBytes(connection) > LIMITS.backlogBytes);
    const websockets = [...this.websockets].filter((socket) => socket.writableLength > LIMITS.backlogBytes);
    for (const connection of connections) connection.close(true);
    for (const socket of websockets) socket.destroy();
    return connections.length + websockets.length;
  }

  /** For a shutdown, which discards whatever still waits: the last answers, for one. */
  async drain(patienceMs: number): Promise<void> {
    const end = Date.now() + patienceMs;
    do await sleep(10);
    while (Date.now() < end && [...this.connections].some((connection) => queuedBytes(connection) > 0));
  }

  /** For a shutdown: the HTTP server waits for upgraded sockets, but cannot close them. */
  cutAll(): void {
    for (const socket of this.websockets) socket.destroy();
  }
}
