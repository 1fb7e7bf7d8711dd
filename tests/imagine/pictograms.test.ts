import { createCanvas, Path2D } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { PICTOGRAM_IDS } from '../../src/games/imagine/public/pictogram-ids.ts';
import { PICTOGRAMS, STROKE_WIDTH } from '../../src/games/imagine/stage/pictograms/index.ts';

const MARGIN = 20;
const SIDE = 100 + 2 * MARGIN;

/** Paints a card with room to spill, and lists the inked pixels in the card's own coordinates. */
function inkedPixels(id: keyof typeof PICTOGRAMS) {
  const context = createCanvas(SIDE, SIDE).getContext('2d');
  context.translate(MARGIN, MARGIN);
  Object.assign(context, { lineWidth: STROKE_WIDTH, lineCap: 'round', lineJoin: 'round' });
  for (const { d, solid } of PICTOGRAMS[id]) {
    if (solid) context.fill(new Path2D(d), 'evenodd');
    else context.stroke(new Path2D(d));
  }
  const { data } = context.getImageData(0, 0, SIDE, SIDE);
  return Array.from({ length: SIDE * SIDE }, (_, at) => at)
    .filter((at) => data[at * 4 + 3]! > 127)
    .map((at) => [(at % SIDE) - MARGIN, Math.floor(at / SIDE) - MARGIN]);
}

test.each(PICTOGRAM_IDS)('%s is drawn, and stays inside its card', (id) => {
  for (const { d } of PICTOGRAMS[id]) expect(d).toMatch(/^M[MLHVCSQTAZ\d .-]+$/i);
  const pixels = inkedPixels(id);
  expect(pixels.length).toBeGreaterThan(300);
  expect(pixels.filter((pixel) => pixel.some((value) => value < 0 || value >= 100))).toEqual([]);
});

test('no two cards have the same shape, so none depends on its colour', () => {
  expect(new Set(PICTOGRAM_IDS.map((id) => inkedPixels(id).join())).size).toBe(61);
});
