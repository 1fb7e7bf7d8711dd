import type { Logger } from 'pino';
import type { Catalog } from '../room/catalog.ts';
import type { Database } from '../store/tables.ts';

/** What every part of one server process shares. */
export interface Node {
  /** New at each start. */
  readonly id: string;
  readonly db: Database;
  readonly catalog: Catalog;
  readonly log: Logger;
}
