import type { Location } from '../store/database.ts';

export interface Config extends Location {
  readonly port: number;
  readonly host: string;
  /** The address that players use, with a trailing slash, when it is not this machine's own. */
  readonly publicUrl?: string;
  /** Begins and ends with a slash. */
  readonly basePath: string;
  /** Express's `trust proxy`: a number of hops, or a list of addresses. */
  readonly trustProxy?: number | string;
  readonly redisUrl?: string;
}
