import { readFileSync } from 'node:fs';
import { checkRows } from '../../src/decks/check.ts';
import { Vocabulary } from '../../src/decks/names.ts';
import { readDraft } from '../../src/decks/read.ts';
import { catalog } from '../../src/server/games.ts';
import { FIXTURES } from './workbook.ts';

export const words = new Vocabulary(catalog.boxes);

export const fixture = (name: string) => readFileSync(`${FIXTURES}${name}`);

/** The cards of a file, and its problems as `row code`. */
export async function read(file: string | Uint8Array, options: any = {}) {
  const draft = await readDraft(Buffer.from(file as string), options, words);
  const { cards, problems } = checkRows(draft.rows, words.kindNamed(options.kind ?? 'enigma')!, words);
  const all = [...draft.problems, ...problems].filter((problem) => problem !== null);
  return {
    draft,
    cards,
    all,
    texts: cards.map(({ text }) => text),
    problems: all.map(({ row, code }) => `${row} ${code}`),
  };
}
