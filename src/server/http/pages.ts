import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import escapeHtml from 'escape-html';
import { Router } from 'express';
import staticFiles from 'express-static-gzip';
import { isLoopback, reachableUrl } from '../address.ts';
import type { Config } from '../config.ts';
import { LIMITS } from '../limits.ts';
import { HOME_TITLE, linkTitle, type TitleParts } from './link-titles.ts';
import { MINUTE, throttle } from './throttle.ts';

const WEB = fileURLToPath(new URL('../../web/', import.meta.url));

/** The built client, and its one page under every address that it routes. */
export function pages(config: Config, parts: TitleParts): Router {
  const template = readFileSync(`${WEB}index.html`, 'utf8');
  const compressed = { enableBrotli: true, orderPreference: ['br'], index: false };
  return Router()
    .use(
      '/assets',
      staticFiles(`${WEB}assets`, { ...compressed, serveStatic: { index: false, immutable: true, maxAge: '1y' } }),
    )
    .use(staticFiles(WEB, { ...compressed, serveStatic: { index: false, maxAge: '1d' } }))
    .get(/^[^.]*$/, throttle(LIMITS.requestsPerMinute, MINUTE), async (request, response) => {
      // The page itself says what is wrong with a link, in its reader's language.
      const { title, description } = await linkTitle(parts, request).catch(() => HOME_TITLE);
      const needsAddress = config.publicUrl || isLoopback(request.hostname);
      const address = needsAddress ? reachableUrl(config, request.socket.localPort ?? config.port) : '';
      const icon = `${address || `${request.protocol}://${request.host}${config.basePath}`}icon-512.png`;
      const values: Record<string, string> = { base: config.basePath, title, description, address, icon };
      response
        .set('cache-control', 'no-cache')
        .type('html')
        .send(template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => escapeHtml(values[name])));
    });
}
