// The floor: no checking, no recording, no heartbeat.
import { WebSocketServer } from 'ws';

const rooms = new Map();
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
  console.error(JSON.stringify(server.address())),
);
server.on('connection', (socket, { url }) => {
  const room = rooms.get(url) ?? [];
  rooms.set(url, room);
  room.push(socket);
  socket.on('message', (frame) => {
    for (const other of room) if (other !== socket) other.send(frame, { binary: false });
  });
});
