import {
  type CheckRows,
  DECK_LIMITS,
  type Draft,
  type DraftRow,
  type Problem,
  type ReadOptions,
} from '../../protocol/decks.ts';
import { type Answer, api, isRefused } from '../../ui/api.ts';

/** A file, what the person has settled about it, and its rows as mended so far. */
export interface Reading {
  readonly file: Blob;
  readonly options: ReadOptions & { readonly kind: string };
  readonly draft: Draft;
  /** One for each of the draft's rows. */
  readonly problems: readonly (Problem | null)[];
}

/** Sent as bytes, since a large deck is over the limit on JSON requests. */
export function postRows<T>(path: string, rows: CheckRows): Promise<Answer<T>> {
  return api(path, new Blob([JSON.stringify(rows)]));
}

export async function withRows(
  game: string,
  reading: Omit<Reading, 'problems'>,
  rows: readonly DraftRow[],
): Promise<Answer<Reading>> {
  const problems = await postRows<Reading['problems']>('decks/check', { game, kind: reading.options.kind, rows });
  return isRefused(problems) ? problems : { ...reading, draft: { ...reading.draft, rows }, problems };
}

export async function read(game: string, file: Blob, options: Reading['options']): Promise<Answer<Reading>> {
  if (file.size > DECK_LIMITS.bytes) return { refused: 'too-large' };
  const query = new URLSearchParams(
    Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
  );
  const draft = await api<Draft>(`decks/read?${query}`, file);
  return isRefused(draft) ? draft : withRows(game, { file, options, draft }, draft.rows);
}
