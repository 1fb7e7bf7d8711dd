import type { Database, RecordingRow } from './tables.ts';

export async function saveChunks(db: Database, chunks: readonly RecordingRow[]): Promise<void> {
  await db
    .insertInto('recordings')
    .values(chunks)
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
