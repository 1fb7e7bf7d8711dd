import type { IncomingMessage } from 'node:http';
import { ipKeyGenerator } from 'express-rate-limit';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { roomIdOf } from '../store/log.ts';
import type { Config } from './config.ts';
import { LIMITS } from './limits.ts';
import type { Node } from './node.ts';
import { Refused } from './refusal.ts';

/** Turns room codes into rooms, slowly for an address that keeps guessing. */
export class Gate {
  private readonly misses = new RateLimiterMemory({ points: LIMITS.wrongCodesPerMinute, duration: 60 });

  constructor(private readonly node: Node) {}

  async roomId(code: string, address: string): Promise<string> {
    // One IPv6 subscriber has a whole block of addresses.
    const guesser = ipKeyGenerator(address);
    await this.requirePatience(guesser);
    const id = await roomIdOf(this.node.db, code);
    if (!id) {
      const { consumedPoints } = await this.misses.penalty(guesser);
      throw new Refused(consumedPoints > LIMITS.wrongCodesPerMinute ? 'too-fast' : 'no-such-room');
    }
    // Guesses sent all at once have all passed the first check.
    await this.requirePatience(guesser);
    return id;
  }

  private async requirePatience(guesser: string): Promise<void> {
    const misses = await this.misses.get(guesser);
    if (misses?.remainingPoints === 0 && misses.msBeforeNext > 0) throw new Refused('too-fast');
  }
}

/** A request with no Origin is not from another site's script. */
export function isOwnOrigin(config: Config, { headers }: IncomingMessage): boolean {
  if (headers.origin === undefined) return true;
  if (!URL.canParse(headers.origin)) return false;
  const own = [
    headers.host,
    config.publicUrl && new URL(config.publicUrl).host,
    config.trustProxy !== undefined && headers['x-forwarded-host'],
  ];
  return own.includes(new URL(headers.origin).host);
}
