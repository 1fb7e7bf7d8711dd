import Papa from 'papaparse';
import { DECK_LIMITS } from '../protocol/decks.ts';
import { tidy, unguarded } from './cells.ts';
import type { Vocabulary } from './names.ts';
import { excerpt, Unreadable } from './problems.ts';
import { fieldsNamed, filled, HEADER_WITHIN, type Line, type Table, tableOf } from './table.ts';

/** What programs write, and then what people type. The latter count only where a header uses them. */
const SAVED = [',', '\t', ';'];
const TYPED = ['，', '；', '|', '、', ' '];
/** No file holds it, so each line is one cell. */
const NONE = '\u001d\u001d';

const OTHER_FORMAT = /^\s*(?:<\?xml|<!doctype|<html|<table|\{\\rtf|%PDF|\[?\s*\{\s*"|\[\s*")/i;
/** A code fence from a chat, a rule under a Markdown header, or Excel's line that names the separator. */
const FURNITURE = /^(?:```\w*|[|: ]*---[-|: ]*|sep=.?)$/i;
const MOST_LINES = DECK_LIMITS.cards + HEADER_WITHIN;

/** Papa takes a quote after a space for a letter, but people type `a, "b, c"`. */
function closeUp(text: string, delimiter: string): string {
  if (delimiter === ' ' || delimiter === NONE) return text;
  return text.replace(new RegExp(`(^|[\\n${delimiter}]) *("[^"]*(?:""[^"]*)*")`, 'g'), '$1$2');
}

function lineOf(row: number, raw: readonly string[]): Line {
  return { row, cells: raw.map((cell) => unguarded(tidy(cell))) };
}

/** The first `most` rows that hold something. A row with broken quotes is its own line, so it swallows no other. */
function linesOf(source: string, delimiter: string, most: number): Line[] {
  const lines: Line[] = [];
  let text = closeUp(source, delimiter);
  let row = 0;
  while (text !== '' && lines.length < most) {
    let start = 0;
    let resume = text.length;
    Papa.parse<string[]>(text, {
      delimiter,
      newline: '\n',
      step({ data, errors, meta }, parser): void {
        row++;
        if (errors.length > 0) {
          resume = `${text}\n`.indexOf('\n', start) + 1;
          const raw = text.slice(start, resume);
          const doubt = { code: 'quotes', value: excerpt(raw.trim()) } as const;
          const { cells } = lineOf(row, raw.split(delimiter));
          lines.push({ row, cells, ...(delimiter !== NONE && { doubts: cells.map(() => doubt) }) });
        } else if (data.some((cell) => cell.trim()) && !FURNITURE.test(data.join('').trim().slice(0, 300))) {
          const line = lineOf(row, data);
          // Quotes say that a line of a list is one card.
          const isQuoted = delimiter === NONE && text[start] === '"';
          if (filled(line).length > 0) lines.push(isQuoted ? { ...line, whole: true } : line);
        }
        start = meta.cursor;
        if (errors.length > 0 || lines.length >= most) parser.abort();
      },
    });
    text = text.slice(resume);
  }
  return lines;
}

function isTabular(lines: readonly Line[]): boolean {
  return lines.length > 1 && 2 * lines.filter(({ cells }) => cells.length > 1).length > lines.length;
}

/** The separator under which the header names the most columns, since a title above it misleads Papa's own guess. */
function delimiterOf(text: string, words: Vocabulary): string {
  const top = text.trimStart().slice(0, 16 * 1024);
  const trials = [...SAVED, ...TYPED].map((delimiter) => {
    const { lines, header } = tableOf(linesOf(top, delimiter, HEADER_WITHIN), words);
    const named = fieldsNamed(header, words);
    const counts = SAVED.includes(delimiter) || named > 1;
    return { delimiter, lines, score: counts && header ? named * 1000 + header.cells.length : 0 };
  });
  const [best] = trials.toSorted((a, b) => b.score - a.score);
  if (best?.score) return best.delimiter;
  return trials.find(({ delimiter, lines }) => SAVED.includes(delimiter) && isTabular(lines))?.delimiter ?? NONE;
}

/** Reads CSV, TSV or typed text. */
export function readDelimited(source: string, words: Vocabulary): Table {
  const top = source.slice(0, 2000);
  const controls = top.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (OTHER_FORMAT.test(top.trimStart().slice(0, 100)) || controls > 4 + top.length / 20) {
    throw new Unreadable('not-a-table');
  }
  const text = source.replace(/\r\n?|\u2028/g, '\n').replaceAll('\ufeff', '');
  const delimiter = delimiterOf(text, words);
  const lines = linesOf(text, delimiter, MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw new Unreadable('too-many-cards');
  return delimiter === NONE ? { lines, header: null } : tableOf(lines.map(asCells), words);
}

function asCells(line: Line): Line {
  return { ...line, whole: true };
}
