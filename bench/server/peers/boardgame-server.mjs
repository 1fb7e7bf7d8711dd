// boardgame.io has no lossy channel, so each update is a move, kept in memory with undo off.
import { createRequire } from 'node:module';

const { Server } = createRequire(import.meta.url)('boardgame.io/server');

const show = ({ G }, frame) => {
  G.frame = frame;
};
const game = {
  name: 'relay',
  setup: () => ({ frame: '' }),
  moves: { show: { move: show, ignoreStaleStateID: true } },
  disableUndo: true,
};

// Its own `run` listens on every address, so its parts are started here, on loopback.
const { app, db } = Server({ games: [game], origins: false });
await db.connect();
const http = app.server.listen(0, '127.0.0.1', () => console.error(JSON.stringify(http.address())));
