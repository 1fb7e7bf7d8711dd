import type { Database, RecordingRow } from './tables.ts';

/** Chunks of a game that has just been deleted, perhaps through another node, are dropped. */
export async function saveChunks(db: Database, chunks: readonly RecordingRow[]): Promise<void> {
  const named = chunks.map(({ game_id }) => game_id);
  const games = new Set(
    (await db.selectFrom('games').select('id').where('id', 'in', named).execute()).map(({ id }) => id),
  );
  if (games.size === 0) return;
  await db
    .insertInto('recordings')
    .values(chunks.filter(({ game_id }) => games.has(game_id)))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function framesOf(db: Database, gameId: string, take: number): Promise<string[]> {
  const chunks = await db
    .selectFrom('recordings')
    .select('frames')
    .where('game_id', '=', gameId)
    .where('take', '=', take)
    .orderBy('at')
    .execute();
  return chunks.flatMap((chunk): string[] => JSON.parse(chunk.frames));
}
