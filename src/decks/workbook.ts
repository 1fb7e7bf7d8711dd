import { Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { DECK_LIMITS } from '../protocol/decks.ts';
import { tidy, unguarded } from './cells.ts';
import { Unreadable } from './problems.ts';
import type { Doubt, Line } from './table.ts';

/** Deflate expands at most about a thousandfold, so one step overshoots the limit by a few megabytes. */
const STEP_BYTES = 4096;
const MOST_PARTS = 1000;
/** The reader fills in every cell up to the farthest, for every sheet. */
const MOST_CELLS = 10_000_000;
/** Zeros in front, per cent or a fraction: the reader gives only the number, so 007 would arrive as 7. */
const DISGUISING_FORMAT = /formatCode="(?:0{2,}"|[^"]{0,20}%)|<xf [^>]{0,200}numFmtId="(?:9|10|12|13)"/;

export interface Sheet {
  readonly name: string;
  readonly lines: readonly Line[];
}

/** The XML parts, counted as they inflate, because a zip's own account of its sizes may be false. */
function unpack(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  let open = 0;
  const unzip = new Unzip((file) => {
    if (!/\.(?:xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(file.name, chunks);
    open++;
    file.ondata = (error, chunk, isLast): void => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk);
      if (isLast) open--;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    if (size > DECK_LIMITS.unpackedBytes || parts.size > MOST_PARTS) throw new Unreadable('workbook-too-large');
  }
  if (open > 0) throw new Unreadable('not-a-table');
  return new Map([...parts].map(([name, chunks]) => [name, Buffer.concat(chunks).toString()]));
}

/** The size of the rectangle from A1 to a sheet's farthest cell. */
function extentOf(sheet: string): number {
  let rows = 1;
  let columns = 1;
  for (const [, address = ''] of sheet.matchAll(/(?<!xmlns)[\s:"']r\s*=\s*["']([^"']*)/g)) {
    const [, letters, digits] = /^([A-Z]*)(\d+)$/.exec(address) ?? [];
    if (letters === undefined) throw new Unreadable('not-a-table');
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * Math.max(columns, 10);
}

function checkSize(parts: readonly string[]): void {
  const sheets = parts.filter((part) => part.includes('sheetData'));
  const listed = parts.reduce((sum, part) => sum + (part.match(/[<:]sheet\s/g)?.length ?? 0), 0);
  // Every listed sheet may point at the same part, so the largest stands for each.
  const cells = listed * Math.max(0, ...sheets.map(extentOf));
  const length = listed * Math.max(0, ...sheets.map((sheet) => sheet.length));
  if (cells > MOST_CELLS || length > 4 * DECK_LIMITS.unpackedBytes) throw new Unreadable('workbook-too-large');
}

function textOf(value: unknown): string {
  if (value instanceof Date) return value.toISOString().replace(/T00:00:00.000Z$/, '');
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  if (typeof value === 'boolean') return String(value).toUpperCase();
  return typeof value === 'string' ? unguarded(tidy(value)) : '';
}

function doubtOf(value: unknown, disguised: boolean): Doubt | undefined {
  if (value instanceof Date) return { code: 'date-cell', value: textOf(value) };
  const isUnsure = typeof value === 'number' && (disguised || Math.abs(value) >= 1e15);
  return isUnsure ? { code: 'number-cell', value: textOf(value) } : undefined;
}

async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  const parts = unpack(bytes);
  checkSize([...parts.values()]);
  const styles = /cellXfs.*cellXfs/s.exec(parts.get('xl/styles.xml')?.slice(0, 200_000) ?? '')?.[0] ?? '';
  const formats = parts.get('xl/styles.xml')?.split('</numFmts>', 2) ?? [];
  const disguised = DISGUISING_FORMAT.test(styles + (formats.length > 1 ? formats[0] : ''));
  // The reader would empty a cell such as #N/A without a word, so it is passed on as text.
  const measured = [...parts].map(([name, xml]) => [name, Buffer.from(xml.replaceAll(' t="e"', ' t="str"'))]);
  const sheets = await readXlsxFile(Buffer.from(zipSync(Object.fromEntries(measured), { level: 0 })));
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    lines: data.flatMap((values, place): Line[] => {
      if (!values.some((value) => textOf(value))) return [];
      const doubts = values.map((value) => doubtOf(value, disguised));
      return [{ row: place + 1, cells: values.map(textOf), whole: true, doubts }];
    }),
  }));
}

/** The sheets of an XLSX file that have anything in them. */
export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    return (await sheetsOf(bytes)).filter(({ lines }) => lines.length > 0);
  } catch (error) {
    // Besides its own errors, the reader throws plain ones at a zip that is no workbook.
    throw error instanceof Unreadable ? error : new Unreadable('not-a-table');
  }
}
