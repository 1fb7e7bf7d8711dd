// Preloaded into every measured server, so that all are read the same way from inside their own process.
import { subscribe } from 'node:diagnostics_channel';

const sockets = new Set();
subscribe('net.server.socket', ({ socket }) => sockets.add(socket.once('close', () => sockets.delete(socket))));

process.on('message', (collect) => {
  if (collect) globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  const bytes = [...sockets].reduce((sum, socket) => sum + socket.bytesWritten, 0);
  process.send({ cpu: user + system, rss, heapUsed, bytes });
});
process.on('disconnect', () => process.exit());
