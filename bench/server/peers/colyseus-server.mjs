// Colyseus at its cheapest: a message relayed at once, with no state to synchronise.
import { createServer } from 'node:http';
import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';

class Relay extends Room {
  onCreate() {
    this.setPatchRate(null);
    this.onMessage(0, (client, frame) => this.broadcast(0, frame, { except: client }));
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define('relay', Relay);
await server.listen(0, '127.0.0.1');
console.error(JSON.stringify(http.address()));
