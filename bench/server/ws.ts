import { once } from 'node:events';
import { WebSocket } from 'ws';
import { PLAYERS, type Send, type Target } from './load.ts';
import { Measured } from './process.ts';

export async function bareWs(): Promise<Target> {
  const server = await Measured.start(new URL('./ws-server.mjs', import.meta.url));
  let rooms = 0;
  return {
    server,
    async openRoom(hear: (frame: string) => void): Promise<Send> {
      const url = `ws://127.0.0.1:${server.port}/${rooms++}`;
      const sockets = Array.from({ length: PLAYERS }, () =>
        new WebSocket(url).on('message', (frame) => hear(`${frame}`)),
      );
      await Promise.all(sockets.map((socket) => once(socket, 'open')));
      return (frame) => sockets[0]?.send(frame);
    },
    stop: () => server.stop(),
  };
}
