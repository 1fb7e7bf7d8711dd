import { Client } from 'colyseus.js';
import { PLAYERS, type Send, type Target } from '../load.ts';
import { Measured } from '../process.ts';

export async function colyseus(): Promise<Target> {
  const server = await Measured.start(new URL('./colyseus-server.mjs', import.meta.url));
  const client = new Client(`ws://127.0.0.1:${server.port}`);
  return {
    server,
    async openRoom(hear: (frame: string) => void): Promise<Send> {
      const sender = await client.create('relay');
      for (let seat = 1; seat < PLAYERS; seat++) (await client.joinById(sender.roomId)).onMessage(0, hear);
      return (frame) => sender.send(0, frame);
    },
    stop: () => server.stop(),
  };
}
