import type { Database, GameRow, LogRow, PlayerRow, RoomRow } from './tables.ts';

/** What an append changes in the journal's index. `players` is left out when it is as it was. */
export interface Indexing {
  readonly game: GameRow;
  readonly players?: readonly PlayerRow[];
}

/** False when the code is taken. */
export function createRoom(db: Database, code: string, first: LogRow): Promise<boolean> {
  return db.transaction().execute(async (tx) => {
    const { numInsertedOrUpdatedRows } = await tx
      .insertInto('rooms')
      .values({ id: first.room_id, code, head: first.seq, updated_at: first.at })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    if (!numInsertedOrUpdatedRows) return false;
    await tx.insertInto('log').values(first).execute();
    return true;
  });
}

/** False when another node has taken this `seq`: catch up and decide again. */
export function append(db: Database, record: LogRow, indexing: Indexing | null): Promise<boolean> {
  return db.transaction().execute(async (tx) => {
    const { numInsertedOrUpdatedRows } = await tx
      .insertInto('log')
      .values(record)
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    if (!numInsertedOrUpdatedRows) return false;
    const { numUpdatedRows } = await tx
      .updateTable('rooms')
      .set({ head: record.seq, updated_at: record.at })
      .where('id', '=', record.room_id)
      .executeTakeFirstOrThrow();
    if (!numUpdatedRows) throw new Error('the room has been purged');
    if (indexing) await index(tx, indexing);
    return true;
  });
}

async function index(tx: Database, { game, players }: Indexing): Promise<void> {
  await tx
    .insertInto('games')
    .values(game)
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ summary: game.summary, updated_at: game.updated_at }))
    .execute();
  if (!players) return;
  // Someone who has left keeps the game in their journal, but is no longer waited for.
  await tx.updateTable('players').set({ awaited: 0 }).where('game_id', '=', game.id).execute();
  if (players.length === 0) return;
  await tx
    .insertInto('players')
    .values(players)
    .onConflict((conflict) =>
      conflict.columns(['game_id', 'person']).doUpdateSet((row) => ({ awaited: row.ref('excluded.awaited') })),
    )
    .execute();
}

export function recordsAfter(db: Database, roomId: string, seq: number): Promise<LogRow[]> {
  return db.selectFrom('log').selectAll().where('room_id', '=', roomId).where('seq', '>', seq).orderBy('seq').execute();
}

export async function roomIdOf(db: Database, code: string): Promise<string | undefined> {
  return (await db.selectFrom('rooms').select('id').where('code', '=', code).executeTakeFirst())?.id;
}

export function heads(db: Database, roomIds: readonly string[]): Promise<Pick<RoomRow, 'id' | 'head'>[]> {
  return db.selectFrom('rooms').select(['id', 'head']).where('id', 'in', roomIds).execute();
}
