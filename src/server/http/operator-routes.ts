import { Router } from 'express';
import { sql } from 'kysely';
import type { Metrics } from '../metrics.ts';
import type { Node } from '../node.ts';

export function operatorRoutes(node: Node, { registry }: Metrics): Router {
  // One spelling of each, so that one line in a proxy can hide the metrics.
  return Router({ caseSensitive: true, strict: true })
    .get('/healthz', async (_request, response) => {
      // Redis is not asked: a node plays on without it, and should stay behind its proxy.
      const status = await sql`select 1`.execute(node.db).then(
        () => 'ok',
        () => 'store-failed',
      );
      response
        .status(status === 'ok' ? 200 : 503)
        .set('cache-control', 'no-store')
        .json({ status });
    })
    .get('/metrics', async (_request, response) => {
      response.set({ 'content-type': registry.contentType, 'cache-control': 'no-store' }).end(await registry.metrics());
    });
}
