import type { DraftRow } from '../protocol/decks.ts';
import type { Vocabulary } from './names.ts';
import { excerpt } from './problems.ts';
import { filled, type Line } from './table.ts';

/** `1.`, `2、`, `(3)` or a bullet; not the start of 3.14. */
const MARKER = /^(?:\d{1,4}(?:\.(?!\d)|[、．)）])|[(（]\d{1,4}[)）]|[①-⑳•·]|[-*] )\s*(?=\S)/u;
const TITLE = /(?:题库|題庫|词库|詞庫|词表|詞表|牌组|牌組|清单|清單|列表|\b(?:list|deck|words))$|[:：]$|^# /iu;
const LIST_MARKS = /[、\t;；]/u;
const COMMAS = /，|(?<!\d),|,(?!\d)/u;

function parted(text: string, marks: RegExp): string[] {
  return text
    .split(marks)
    .map((piece) => piece.trim())
    .filter(Boolean);
}

/**
 * 、 tabs and semicolons part cards. One comma belongs to its phrase, as in 三个和尚，没水喝. More than one may do
 * either, so the person is asked, unless that line is the whole list.
 */
function cardsIn(row: number, text: string, isOnlyLine: boolean): DraftRow[] {
  const pieces = parted(text, LIST_MARKS);
  return pieces.flatMap((piece): DraftRow[] => {
    const clauses = parted(piece, COMMAS);
    if (clauses.length <= 1) return clauses.map((clause) => ({ row, cells: { text: clause } }));
    if (isOnlyLine && pieces.length === 1 && clauses.length > 2) {
      return clauses.map((clause) => ({ row, cells: { text: clause } }));
    }
    const isPhrase = clauses.length === 2 && pieces.length === 1;
    const doubt = { code: 'list-or-phrase', value: excerpt(piece) } as const;
    return [{ row, cells: { text: piece }, ...(!isPhrase && { doubt }) }];
  });
}

/** Reads a bare list: a card to a line, perhaps numbered, perhaps under a title. */
export function readList(all: readonly Line[], isProse: boolean, words: Vocabulary): [title: string, DraftRow[]] {
  const [first, second] = all;
  const textOf = (line: Line): string => filled(line)[0] ?? '';
  const isSetOff = first && second && (second.row > first.row + 1 || /[:：]$/.test(textOf(first)));
  const title = isSetOff && TITLE.test(textOf(first)) ? textOf(first) : '';
  const lines = title ? all.slice(1) : all;
  const isNumbered = lines.length > 1 && 2 * lines.filter((line) => MARKER.test(textOf(line))).length > lines.length;

  const rows = lines.flatMap((line): DraftRow[] => {
    const { row, whole, doubts } = line;
    const text = isNumbered ? textOf(line).replace(MARKER, '') : textOf(line);
    if (!whole && words.isTextHeading(text)) {
      return [{ row, cells: { text }, doubt: { code: 'header-in-list', value: text } }];
    }
    if (!whole && !isProse) return cardsIn(row, text, lines.length === 1);
    const doubt = doubts?.find(Boolean);
    return [{ row, cells: { text }, ...(doubt && { doubt }) }];
  });
  return [title.replace(/^# |[:：]$/g, ''), rows];
}
