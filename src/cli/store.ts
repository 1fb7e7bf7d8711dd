import { resolve } from 'node:path';
import { NewerFormatError } from '../engine/replay.ts';
import { type Location, openDatabase } from '../store/database.ts';
import type { Database } from '../store/tables.ts';

/** Opens the store, or fails with one line that names the cause and never the password. */
export async function openStore(location: Location, onError: (error: Error) => void): Promise<Database> {
  try {
    return await openDatabase(location, onError);
  } catch (error) {
    if (error instanceof NewerFormatError || !(error instanceof Error)) throw error;
    const cause = error.message || (error as NodeJS.ErrnoException).code;
    throw new Error(
      location.databaseUrl
        ? `cannot open the database at --database-url: ${cause}`
        : `cannot write to the data folder ${resolve(location.data)} (${cause}); choose another with --data`,
    );
  }
}
