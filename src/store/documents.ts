import type { Database, DocumentRow } from './tables.ts';

export async function saveDocument(db: Database, document: DocumentRow): Promise<void> {
  await db.insertInto('documents').values(document).execute();
}

export function findDocument(db: Database, kind: string, id: string): Promise<DocumentRow | undefined> {
  return db.selectFrom('documents').selectAll().where('id', '=', id).where('kind', '=', kind).executeTakeFirst();
}
