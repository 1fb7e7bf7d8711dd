import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Dialect, Kysely, PostgresDialect, SqliteDialect } from 'kysely';
import { migrate } from './migrations.ts';
import type { Database } from './tables.ts';

export interface Location {
  /** The folder of the SQLite file, used when there is no `databaseUrl`. */
  readonly data: string;
  readonly databaseUrl?: string;
}

async function sqlite(folder: string): Promise<Dialect> {
  const { default: Sqlite } = await import('libsql');
  mkdirSync(folder, { recursive: true });
  const database = new Sqlite(join(folder, 'weilu.db'));
  // FULL: an acknowledged move is on the disk, not just with the operating system.
  database.exec('PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL');
  return new SqliteDialect({ database });
}

async function postgres(connectionString: string, onError: (error: Error) => void): Promise<Dialect> {
  const { default: pg } = await import('pg');
  // Every bigint here is a time in milliseconds or a count, well inside a double.
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 5000 });
  pool.on('error', onError);
  return new PostgresDialect({ pool });
}

/** Opens the store and brings its tables up to date. `onError` hears of connections that break while idle. */
export async function openDatabase(
  { data, databaseUrl }: Location,
  onError: (error: Error) => void,
): Promise<Database> {
  const db: Database = new Kysely({ dialect: await (databaseUrl ? postgres(databaseUrl, onError) : sqlite(data)) });
  try {
    await migrate(db);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return db;
}
