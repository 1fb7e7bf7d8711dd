import type { Column } from '../engine/kinds.ts';

const PARTING = { words: /[、;；|\n\t,，]/u, sentences: /[;；|\n\t]/u };
/** Only between Chinese words: AC/DC and 24/7 are single names. */
const SLASH = /(?<=\p{Script=Han}) *[/／] *(?=\p{Script=Han})/gu;
const ESCAPED = /\\([\\、;；|\n\t,，/／])|([^\\]+|\\)/gu;

/** What a spreadsheet would run as a formula, or strip of its zeros, unless an apostrophe comes first. */
const FORMULA = /^'*[=+\-@\t\r＝＋－＠]/u;
const ZEROS = /^'*0\d/;

export function tidy(text: string): string {
  return text
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\r\n?|\u2028/g, '\n')
    .replace(/[\u00a0\u202f]/g, ' ')
    .normalize('NFC')
    .trim();
}

/** The items in a cell of a list column. A backslash keeps a separator inside its item. */
export function itemsOf(cell: string, list: NonNullable<Column['list']>): string[] {
  const items = [''];
  for (const [, escaped, plain = ''] of cell.matchAll(ESCAPED)) {
    const parted = list === 'words' ? plain.replace(SLASH, '|') : plain;
    const [first = '', ...rest] = escaped ? [escaped] : parted.split(PARTING[list]);
    items[items.length - 1] += first;
    for (const item of rest) items.push(item);
  }
  return [...new Set(items.map((item) => item.trim()).filter(Boolean))];
}

export function cellOf(items: readonly string[], list: NonNullable<Column['list']>): string {
  const special = new RegExp(`[\\\\/／]|${PARTING[list].source}`, 'gu');
  const chinese = items.some((item) => /\p{Script=Han}/u.test(item));
  const separator = chinese ? { words: '、', sentences: '；' }[list] : '; ';
  return items.map((item) => item.replace(special, '\\$&')).join(separator);
}

/** Adds the apostrophes that csv-stringify's own escaping does not, so that `unguarded` undoes both exactly. */
export function guarded(text: string): string {
  return ZEROS.test(text) || (text.startsWith("'") && FORMULA.test(text)) ? `'${text}` : text;
}

/** A cell without the marks that keep it text in a spreadsheet: `'=1+1`, `'007` and `="007"`. */
export function unguarded(cell: string): string {
  if (cell.startsWith("'") && (FORMULA.test(cell) || ZEROS.test(cell))) return cell.slice(1);
  return /^="(\d+)"$/.exec(cell)?.[1] ?? cell;
}
