import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { backupOf, restore } from '../store/backup.ts';
import type { Location } from '../store/database.ts';
import { causeOf, openStore } from './store.ts';

/** The query that was using a broken connection fails, and that is what gets reported. */
function ignore(): void {}

export async function backupCommand(file: string, location: Location): Promise<void> {
  const db = await openStore(location, ignore, 'backup');
  // Last night's backup is replaced only by a whole new one.
  const part = `${file}.part`;
  try {
    await pipeline(backupOf(db), createGzip(), createWriteStream(part, { mode: 0o600, flush: true }));
    await rename(part, file);
  } catch (error) {
    await rm(part, { force: true }).catch(ignore);
    throw new Error(`cannot back up to ${file}: ${causeOf(error)}`);
  } finally {
    await db.destroy();
  }
  console.log(`Backed up to ${file}`);
}

async function* linesOf(file: string): AsyncGenerator<string> {
  const input = createGunzip();
  // The pipeline hands a failure to `input`, and so to whoever reads the lines.
  pipeline(createReadStream(file), input).catch(ignore);
  try {
    yield* createInterface({ input });
  } finally {
    input.destroy();
  }
}

export async function restoreCommand(file: string, location: Location): Promise<void> {
  const db = await openStore(location, ignore, 'restore');
  try {
    console.log(`Restored ${await restore(db, linesOf(file))} rows from ${file}`);
  } catch (error) {
    const isForeign = error instanceof SyntaxError || (error as NodeJS.ErrnoException).code === 'Z_DATA_ERROR';
    throw new Error(`cannot restore ${file}: ${isForeign ? 'it is damaged, or not a Weilu backup' : causeOf(error)}`);
  } finally {
    await db.destroy();
  }
}
