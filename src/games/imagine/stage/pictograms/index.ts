import type { PictogramId } from '../../public/pictogram-ids.ts';
import { ANIMALS } from './animals.ts';
import type { Ink, Mark } from './mark.ts';
import { NATURE } from './nature.ts';
import { PEOPLE } from './people.ts';
import { SHAPES } from './shapes.ts';
import { STROKES } from './strokes.ts';
import { SYMBOLS } from './symbols.ts';
import { THINGS } from './things.ts';

export type { Ink, Mark };

export const INKS: Record<Ink, string> = {
  black: '#2c2a38',
  red: '#e0402f',
  blue: '#1f7fcf',
  green: '#25965a',
  yellow: '#eea000',
  brown: '#a85f28',
  purple: '#8848b0',
};

export const STROKE_WIDTH: number = 5.5;

export const PICTOGRAMS: Record<PictogramId, readonly Mark[]> = {
  ...STROKES,
  ...SHAPES,
  ...PEOPLE,
  ...ANIMALS,
  ...NATURE,
  ...THINGS,
  ...SYMBOLS,
};
