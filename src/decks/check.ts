import { createHash } from 'node:crypto';
import type { Card } from '../engine/cards.ts';
import type { CardKind, Column } from '../engine/kinds.ts';
import { DECK_LIMITS, type DraftRow, type Problem } from '../protocol/decks.ts';
import { itemsOf, tidy } from './cells.ts';
import { type BoxedKind, finder, type Vocabulary } from './names.ts';
import { excerpt } from './problems.ts';

export type Value = string | readonly string[];

/** A card as a file holds it: no id, and never `printed`. */
export interface Written {
  readonly kind: string;
  readonly text: string;
  readonly [field: string]: Value;
}

export interface Checked {
  /** From the rows that have no problem. */
  readonly cards: readonly Written[];
  /** One for each row. */
  readonly problems: readonly (Problem | null)[];
}

/** Control characters, undecodable bytes, half an emoji, and the overrides that would reorder neighbouring text. */
const ODD = /[^\P{Cc}\t\n]|[\ufffd\p{Cs}\u202a-\u202e]/u;

class Fault {
  constructor(readonly problem: Omit<Problem, 'row'>) {}
}

const choosers = new WeakMap<Column, (name: string) => string | undefined>();

/** '' is the choice of an empty list. */
function choiceOf(column: Column, item: string): string | Fault {
  const { field, choices = {}, none } = column;
  const entries = (): [string, readonly string[]][] =>
    Object.entries(choices).map(([id, names]) => [id, [id, ...names]]);
  const choose = choosers.get(column) ?? finder([...entries(), ['', none ?? []]]);
  choosers.set(column, choose);
  const allowed = [...Object.keys(choices), ...(none ? [none[1]] : [])];
  return choose(item) ?? new Fault({ code: 'unknown-choice', field, value: excerpt(item), choices: allowed });
}

function valueIn(column: Column, cell: string): Value | Fault {
  const { field, list, length, choices } = column;
  if (ODD.test(cell)) return new Fault({ code: 'odd-characters', field, value: excerpt(cell) });
  const items = list ? itemsOf(cell, list) : [cell];
  if (items.length > DECK_LIMITS.listItems) {
    return new Fault({ code: 'too-many-items', field, number: DECK_LIMITS.listItems });
  }
  const values: string[] = [];
  for (const item of items) {
    const value = choices ? choiceOf(column, item) : item;
    if (value instanceof Fault) return value;
    if (value.length > length) return new Fault({ code: 'too-long', field, number: length });
    if (value && !values.includes(value)) values.push(value);
  }
  return list ? values : (values[0] ?? '');
}

function kindOf(name: string, usual: BoxedKind, isAsked: boolean, words: Vocabulary): CardKind | Fault {
  const choices = usual.box.kinds.map(({ kind }) => kind);
  if (!name) return isAsked && choices.length > 1 ? new Fault({ code: 'no-kind', field: 'kind', choices }) : usual.kind;
  const named = words.kindNamed(name);
  if (named?.box === usual.box) return named.kind;
  const all = words.boxes.flatMap(({ kinds }) => kinds.map(({ kind }) => kind));
  return new Fault({ code: named ? 'other-game' : 'unknown-kind', field: 'kind', value: excerpt(name), choices: all });
}

function cardOf({ kind, columns, guessing }: CardKind, cells: DraftRow['cells']): Written | Fault {
  const values: Record<string, Value> = {};
  for (const column of columns) {
    const cell = tidy(cells[column.field] ?? '');
    const value = cell && valueIn(column, cell);
    if (value instanceof Fault) return value;
    if (value.length > 0 || (cell && column.none)) values[column.field] = value;
  }
  const { text } = values;
  if (typeof text !== 'string') return new Fault({ code: 'no-text', field: 'text' });
  for (const [field, cell] of Object.entries(cells)) {
    const isStray = field !== 'kind' && tidy(cell) && !columns.some((column) => column.field === field);
    if (isStray) return new Fault({ code: 'stray-cell', field, value: excerpt(cell) });
  }
  if (guessing?.isGuessable(text) === false) {
    return new Fault({ code: 'unguessable', field: 'text', value: excerpt(text) });
  }
  return { kind, text, ...values };
}

/** Turns rows into cards of the box of `usual`, which is also the kind of the rows if none names its own. */
export function checkRows(rows: readonly DraftRow[], usual: BoxedKind, words: Vocabulary): Checked {
  const namesKinds = rows.some(({ cells }) => cells.kind);
  const cards: Written[] = [];
  const firstRows = new Map<string, number>();
  const problems = rows.map(({ row, cells, doubt }): Problem | null => {
    if (doubt) return { row, ...doubt };
    const kind = kindOf(tidy(cells.kind ?? ''), usual, namesKinds, words);
    const card = kind instanceof Fault ? kind : cardOf(kind, cells);
    if (card instanceof Fault) return { row, ...card.problem };
    const key = `${card.kind} ${card.text.normalize('NFKC').toLowerCase()}`;
    const first = firstRows.get(key);
    if (first !== undefined) return { row, code: 'duplicate', field: 'text', value: excerpt(card.text), number: first };
    firstRows.set(key, row);
    cards.push(card);
    return null;
  });
  return { cards, problems };
}

/** A digest, so that an id does not spell out its answer, and stays its own when decks are mixed. */
export function withId(deck: string, card: Written): Card {
  const digest = createHash('sha256').update(`${deck} ${card.kind} ${card.text}`).digest('hex');
  return { ...card, id: `own-${digest.slice(0, 16)}` };
}
