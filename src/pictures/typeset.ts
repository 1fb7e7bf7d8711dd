import type { SKRSContext2D } from '@napi-rs/canvas';
import { type Block, type Book, type Drawing, PAPER } from './book.ts';
import { widthOf } from './fonts.ts';
import { box, gap, heightOf, paintRows, type Row, type Type, textRows } from './rows.ts';

const BODY = 16;
const SMALL: Type = { size: 12.5, colour: PAPER.muted, align: 'centre' };
const DRAWING_WIDTH = 340;

function kept(rows: readonly Row[]): Row[] {
  return rows.map((row) => ({ ...row, keep: true }));
}

function drawingRows(drawing: Drawing, room: number, width: number): Row[] {
  const zoom = width / drawing.width;
  const edges = [0, ...(drawing.cuts ?? []), drawing.height];
  return edges.slice(1).map((bottom, n) => {
    const top = edges[n] ?? 0;
    return {
      height: (bottom - top) * zoom,
      paint(context: SKRSContext2D): void {
        context.translate((room - width) / 2, 0);
        context.scale(zoom, zoom);
        context.translate(0, -top);
        context.beginPath();
        // Slices overlap, or a seam would show between them.
        context.rect(0, top, drawing.width, Math.min(bottom + 2, drawing.height) - top);
        context.clip();
        drawing.paint(context, top, bottom);
      },
    };
  });
}

function chapterRows(text: string, room: number): Row[] {
  const size = 18;
  const rules: Row = {
    height: 0,
    paint(context: SKRSContext2D): void {
      const reach = widthOf(text, size) / 2 + 12;
      const length = Math.max(0, Math.min(44, room / 2 - reach));
      context.fillStyle = PAPER.line;
      for (const x of [room / 2 - reach - length, room / 2 + reach]) context.fillRect(x, 14, length, 1);
    },
  };
  return kept([gap(14), rules, ...textRows(text, room, { size, colour: PAPER.accent, align: 'centre' }), gap(8)]);
}

function cardRow({ label, text, note = '', inks }: Extract<Block, { type: 'card' }>, room: number): Row {
  const pad = 18;
  const inside = room - 2 * pad;
  const small: Type = { ...SMALL, size: 12, colour: inks.writing };
  const body: Type = { size: 15.5, colour: inks.writing, leading: 1.65 };
  const rows = [
    ...textRows(label, inside, small),
    gap(4),
    ...textRows(text, inside, { ...body, align: widthOf(text, body.size) > inside ? 'justify' : 'centre' }),
    ...textRows(note, inside, small),
  ];
  const height = heightOf(rows) + 26;
  return {
    height,
    paint(context: SKRSContext2D): void {
      context.lineWidth = 1.6;
      box(context, [0, 0, room, height, 9], inks.wash, inks.edge);
      context.lineWidth = 0.5;
      box(context, [4.5, 4.5, room - 9, height - 9, 6], undefined, inks.edge);
      paintRows(context, rows, pad, 12);
    },
  };
}

function blockRows(block: Block, room: number): Row[] {
  switch (block.type) {
    case 'part':
      return kept([
        gap(28),
        ...(block.emblem ? [...drawingRows(block.emblem, room, 76), gap(6)] : []),
        ...textRows(block.text, room, { size: 23, align: 'centre', bold: true }),
        ...textRows(block.note ?? '', room, SMALL),
        gap(8),
      ]);
    case 'chapter':
      return chapterRows(block.text, room);
    case 'lead':
      return kept([gap(4), ...textRows(block.text, room, { size: 13.5, colour: PAPER.accent }), gap(3)]);
    case 'prose': {
      const lines = textRows(block.runs, room, { size: BODY, leading: 1.8, align: 'justify', indent: 2 * BODY });
      const by = textRows(block.by ?? '', room, { ...SMALL, size: 11.5, align: 'right' });
      return [...lines.slice(0, -1), ...kept(lines.slice(-1)), ...by, gap(7)];
    }
    case 'aside':
      return [...textRows(block.text, room, SMALL), gap(7)];
    case 'card':
      return [cardRow(block, room), gap(12)];
    case 'drawing':
      return [gap(12), ...drawingRows(block.drawing, room, Math.min(room, DRAWING_WIDTH)), gap(12)];
  }
}

export function titleRows({ cover, title, credits }: Book, room: number): Row[] {
  return [
    ...drawingRows(cover, room, room),
    gap(14),
    ...textRows(title, room, { size: 30, leading: 1.4, align: 'centre', bold: true }),
    gap(8),
    ...credits.flatMap((credit) => textRows(credit, room, { ...SMALL, size: 13.5 })),
    gap(10),
  ];
}

export function bodyRows({ blocks }: Book, room: number): Row[] {
  return blocks.flatMap((block) => blockRows(block, room));
}

export function footRows(text: string, room: number): Row[] {
  return textRows(text, room, { ...SMALL, size: 11 });
}
