import type { Database } from './tables.ts';

const ROOMS_PER_PURGE = 200;

/** Removes some of the rooms that hold no game and have had no visitor since `before`, and says how many. */
export function purgeLobbies(db: Database, before: number): Promise<number> {
  return db.transaction().execute(async (tx) => {
    const stale = tx
      .selectFrom('rooms')
      .select('id')
      .where('updated_at', '<', before)
      .where(({ not, exists, selectFrom }) =>
        not(exists(selectFrom('games').select('games.id').whereRef('games.room_id', '=', 'rooms.id'))),
      )
      .where('id', 'not in', tx.selectFrom('presence').select('room_id'))
      .limit(ROOMS_PER_PURGE);
    // The time is asked again of the row itself, so that a move made meanwhile saves its room.
    const gone = await tx
      .deleteFrom('rooms')
      .where('id', 'in', stale)
      .where('updated_at', '<', before)
      .returning('id')
      .execute();
    const ids = gone.map(({ id }) => id);
    if (ids.length > 0) await tx.deleteFrom('log').where('room_id', 'in', ids).execute();
    return ids.length;
  });
}
