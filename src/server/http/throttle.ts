import type { RequestHandler } from 'express';
import { rateLimit } from 'express-rate-limit';
import { Refused } from '../refusal.ts';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

/** At most `limit` requests from one address in each window. */
export function throttle(limit: number, windowMs: number): RequestHandler {
  return rateLimit({
    limit,
    windowMs,
    // Its checks would print a stack trace at anyone who sends X-Forwarded-For to a server with no proxy.
    validate: false,
    handler: (_request, _response, next) => next(new Refused('too-fast')),
  });
}
