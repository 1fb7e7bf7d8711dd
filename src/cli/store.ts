import { resolve } from 'node:path';
import { NewerFormatError } from '../engine/replay.ts';
import { type Location, openDatabase, type Purpose } from '../store/database.ts';
import type { Database } from '../store/tables.ts';

/** A connection refused at several addresses has a code and no message. */
export function causeOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return (message || code || String(error)).replaceAll('\n', ' ');
}

/** Opens the store, or fails with one line that names the cause and never the password. */
export async function openStore(
  location: Location,
  onError: (error: Error) => void,
  purpose: Purpose = 'serve',
): Promise<Database> {
  try {
    return await openDatabase(location, onError, purpose);
  } catch (error) {
    if (error instanceof NewerFormatError) throw error;
    const doing = purpose === 'backup' ? 'read' : 'write to';
    throw new Error(
      location.databaseUrl
        ? `cannot open the database at --database-url: ${causeOf(error)}`
        : `cannot ${doing} the data folder ${resolve(location.data)} (${causeOf(error)}); choose another with --data`,
    );
  }
}
