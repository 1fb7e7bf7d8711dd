import { createShardedAdapter } from '@socket.io/redis-adapter';
import type { Logger } from 'pino';
import { createClient, type RedisClientType } from 'redis';

const RECONNECT_MS = 500;
/** What may wait for a Redis that has stopped answering. Anything more is dropped. */
const MOST_WAITING = 10_000;

type Listener = (message: Buffer, channel: Buffer) => void;

/**
 * The adapter subscribes once and never looks at the outcome, so a subscription made during an outage would be lost,
 * and its rejection would end the process. This remembers what is wanted, and asks until Redis has agreed.
 */
class Subscriptions {
  private readonly wanted = new Map<string, Listener>();
  private readonly unsettled = new Set<string>();
  private settling = false;

  constructor(
    private readonly client: RedisClientType,
    private readonly log: Logger,
  ) {
    client.on('ready', () => this.settle());
  }

  sSubscribe(channel: string, listener: Listener): void {
    this.wanted.set(channel, listener);
    this.unsettled.add(channel);
    this.settle();
  }

  sUnsubscribe(channel: string): void {
    this.wanted.delete(channel);
    this.unsettled.add(channel);
    this.settle();
  }

  private async settle(): Promise<void> {
    if (this.settling) return;
    this.settling = true;
    while (this.client.isReady && this.unsettled.size > 0) {
      const channels = [...this.unsettled];
      this.unsettled.clear();
      try {
        await Promise.all(channels.map((channel) => this.ask(channel)));
      } catch (error) {
        for (const channel of channels) this.unsettled.add(channel);
        if (this.client.isReady) this.log.error({ err: error }, 'Redis refused a subscription; it must be 7 or later');
        break;
      }
    }
    this.settling = false;
  }

  private ask(channel: string): Promise<void> {
    const listener = this.wanted.get(channel);
    return listener ? this.client.sSubscribe(channel, listener, true) : this.client.sUnsubscribe(channel);
  }
}

export interface RedisLink {
  readonly adapter: ReturnType<typeof createShardedAdapter>;
  isUp(): boolean;
  close(): void;
}

function connect(url: string, log: Logger): RedisClientType {
  const client: RedisClientType = createClient({
    url,
    disableOfflineQueue: true,
    commandsQueueMaxLength: MOST_WAITING,
    socket: { reconnectStrategy: RECONNECT_MS },
  });
  let reported = false;
  client.on('error', (error) => {
    if (!reported) log.warn({ err: error }, 'Redis is unreachable; moves reach other nodes by the slow poll');
    reported = true;
  });
  client.on('ready', () => {
    log.info('Redis connected');
    reported = false;
  });
  // It rejects only when it is closed before it ever got through.
  client.connect().catch(() => undefined);
  return client;
}

/** Redis only hurries things along, so a node starts without it, plays on without it, and never waits for it. */
export function linkRedis(url: string, log: Logger): RedisLink {
  const publisher = connect(url, log.child({ redis: 'publisher' }));
  const subscriber = connect(url, log.child({ redis: 'subscriber' }));
  const subscriptions = new Subscriptions(subscriber, log);
  const outlet = {
    // The adapter tells node-redis from ioredis by this method.
    sSubscribe: (): void => undefined,
    // The adapter holds a frame back from this node's own sockets until this resolves.
    async sPublish(channel: string, message: string | Buffer): Promise<void> {
      if (publisher.isReady) publisher.sPublish(channel, message).catch(() => undefined);
    },
  };
  return {
    adapter: createShardedAdapter(outlet, subscriptions, { channelPrefix: 'weilu' }),
    isUp: () => publisher.isReady && subscriber.isReady,
    close(): void {
      publisher.destroy();
      subscriber.destroy();
    },
  };
}
