import { stringify } from 'csv-stringify/sync';
import type { Box } from '../engine/box.ts';
import type { Card } from '../engine/cards.ts';
import type { Column } from '../engine/kinds.ts';
import { cellOf, guarded } from './cells.ts';
import type { Value, Written } from './check.ts';
import { columnsOf, KIND_NAMES } from './names.ts';

/** The fields that a card's kind declares, with an absent list given as an empty one. */
export function writtenOf(box: Box, card: Pick<Card, 'kind' | 'text'>): Written {
  const values: Readonly<Record<string, Value | undefined>> = card;
  const fields = box.kinds
    .find(({ kind }) => kind === card.kind)
    ?.columns.map(({ field, list, none }) => [field, values[field] ?? (list && !none ? [] : undefined)]);
  return { kind: card.kind, text: card.text, ...Object.fromEntries(fields?.filter(([, value]) => value) ?? []) };
}

function cellFor({ list = 'words', choices, none }: Column, value: Value | undefined, inChinese: boolean): string {
  const named = (item: string): string => (inChinese && choices?.[item]?.[0]) || item;
  if (typeof value !== 'object') return named(value ?? '');
  return value.length === 0 && none ? none[inChinese ? 0 : 1] : cellOf(value.map(named), list);
}

/** CSV that Excel opens as UTF-8 and as text, and that reads back as the same cards. */
export function toCsv(box: Box, cards: readonly Pick<Card, 'kind' | 'text'>[], inChinese = false): string {
  const written = cards.map((card) => writtenOf(box, card));
  const columns = columnsOf(box).filter(({ field }) => written.some((card) => card[field] !== undefined));
  const kindNames = new Map(box.kinds.map(({ kind, names }) => [kind, inChinese ? names[0] : kind]));
  const header = inChinese
    ? [KIND_NAMES[0], ...columns.map(({ names }) => names[0])]
    : ['kind', ...columns.map(({ field }) => field)];
  const rows = written.map((card) => [
    kindNames.get(card.kind),
    ...columns.map((column) => guarded(cellFor(column, card[column.field], inChinese))),
  ]);
  // Where Excel expects semicolons, an unquoted one would start a cell that no apostrophe guards.
  return stringify([header, ...rows], {
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[;\t\n]/,
  });
}
