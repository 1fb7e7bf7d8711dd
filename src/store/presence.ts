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

export async function renewPresence(db: Database, node: string, now: number, until: number): Promise<void> {
  await db
    .updateTable('presence')
    .set({ expires_at: until })
    .where('node', '=', node)
    .where('connected', '=', 1)
    .execute();
  await db.deleteFrom('presence').where('expires_at', '<', now).execute();
}

export function presenceIn(db: Database, roomIds: readonly string[], now: number): Promise<PresenceRow[]> {
  return db.selectFrom('presence').selectAll().where('room_id', 'in', roomIds).where('expires_at', '>=', now).execute();
}
