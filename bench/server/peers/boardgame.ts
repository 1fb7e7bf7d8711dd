import { io, type Socket } from 'socket.io-client';
import { PLAYERS, type Send, type Target } from '../load.ts';
import { Measured } from '../process.ts';

/** Speaks its socket protocol directly, so that its client's reducer is no part of the delay. */
export async function boardgameIo(): Promise<Target> {
  const server = await Measured.start(new URL('./boardgame-server.mjs', import.meta.url));
  let matches = 0;
  return {
    server,
    async openRoom(hear: (frame: string) => void): Promise<Send> {
      const match = `match${matches++}`;
      const sockets: Socket[] = [];
      for (let seat = 0; seat < PLAYERS; seat++) {
        const socket = io(`http://127.0.0.1:${server.port}/relay`, {
          transports: ['websocket'],
          forceNew: true,
          reconnection: false,
        });
        if (seat > 0) socket.on('update', (_match, state) => hear(state.G.frame));
        await new Promise((synced) => socket.once('sync', synced).emit('sync', match, `${seat}`, undefined, PLAYERS));
        sockets.push(socket);
      }
      return (frame) => {
        const action = { type: 'MAKE_MOVE', payload: { type: 'show', args: [frame], playerID: '0' } };
        sockets[0]?.emit('update', action, 0, match, '0');
      };
    },
    stop: () => server.stop(),
  };
}
