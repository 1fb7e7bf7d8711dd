import { once } from 'node:events';
import WebSocket from 'ws';

/** A bare WebSocket to a test server, for saying what no Socket.IO client would. */
export class Wire {
  readonly received: string[] = [];
  private readonly closed: Promise<unknown>;

  private constructor(readonly socket: WebSocket) {
    this.closed = new Promise((resolve) => socket.once('close', resolve));
    socket.on('error', () => undefined);
    socket.on('message', (data) => (`${data}` === '2' ? socket.send('3') : this.received.push(`${data}`)));
  }

  static async open(url: string, headers: Record<string, string> = {}) {
    const wire = new Wire(
      new WebSocket(`${url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`, { headers }),
    );
    await once(wire.socket, 'open');
    return wire;
  }

  get isOpen() {
    return this.socket.readyState === WebSocket.OPEN;
  }

  /** The next message that begins so, or null if the connection ends first. */
  next(beginning: RegExp) {
    const heard = new Promise<string>((resolve) => {
      const listen = (data) => {
        if (!beginning.test(`${data}`)) return;
        this.socket.off('message', listen);
        resolve(`${data}`);
      };
      this.socket.on('message', listen);
    });
    return Promise.race([heard, this.closed.then(() => null)]);
  }

  /** Resolves to `in`, the refusal, or `closed`. */
  async knock(auth: unknown) {
    this.socket.send(`40${JSON.stringify(auth)}`);
    const answer = await this.next(/^4[04]/);
    return answer === null ? 'closed' : (JSON.parse(answer.slice(2)).message ?? 'in');
  }

  close() {
    this.socket.terminate();
  }
}
