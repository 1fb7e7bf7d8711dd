import type { Database, PresenceRow } from './tables.ts';

export async function savePresence(db: Database, rows: readonly PresenceRow[]): Promise<void> {
  await db
    .insertInto('presence')
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(['room_id', 'person', 'node']).doUpdateSet((row) => ({
        weak: row.ref('excluded.weak'),
        connected: row.ref('excluded.connected'),
        expires_at: row.ref('excluded.expires_at'),
      })),
    )
    .execute();
}

/** One write keeps everyone who is connected to this node online, however many they are. */
export async function renewNode(db: Database, id: string, until: number): Promise<void> {
  await db
    .insertInto('nodes')
    .values({ id, expires_at: until })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ expires_at: until }))
    .execute();
}

export function presenceIn(db: Database, roomIds: readonly string[], now: number): Promise<PresenceRow[]> {
  const living = db.selectFrom('nodes').select('id').where('expires_at', '>=', now);
  return db
    .selectFrom('presence')
    .selectAll()
    .where('room_id', 'in', roomIds)
    .where((row) => row('expires_at', '>=', now).or(row('connected', '=', 1).and('node', 'in', living)))
    .execute();
}

export async function forgetLapsed(db: Database, before: number): Promise<void> {
  await db.deleteFrom('nodes').where('expires_at', '<', before).execute();
  await db
    .deleteFrom('presence')
    .where('expires_at', '<', before)
    .where((row) => row('connected', '=', 0).or('node', 'not in', db.selectFrom('nodes').select('id')))
    .execute();
}
