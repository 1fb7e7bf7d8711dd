import type { Database, DocumentRow } from './tables.ts';

export async function saveDocument(db: Database, document: DocumentRow): Promise<void> {
  await db.insertInto('documents').values(document).execute();
}

export function findDocument(db: Database, kind: string, id: string): Promise<DocumentRow | undefined> {
  return db.selectFrom('documents').selectAll().where('id', '=', id).where('kind', '=', kind).executeTakeFirst();
}

/** Newest first. */
export function documentsOf(db: Database, kind: string, owner: string): Promise<DocumentRow[]> {
  const theirs = db.selectFrom('documents').where('owner', '=', owner).where('kind', '=', kind);
  return theirs.selectAll().orderBy('created_at', 'desc').execute();
}

export async function countDocuments(db: Database, kind: string, owner: string): Promise<number> {
  return (await db.selectFrom('documents').select('id').where('owner', '=', owner).where('kind', '=', kind).execute())
    .length;
}

export async function deleteDocument(db: Database, kind: string, id: string, owner: string): Promise<boolean> {
  const theirs = db.deleteFrom('documents').where('id', '=', id).where('kind', '=', kind).where('owner', '=', owner);
  return (await theirs.returning('id').execute()).length > 0;
}
