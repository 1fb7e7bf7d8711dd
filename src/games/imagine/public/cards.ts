import type { Card } from '../../../engine/cards.ts';
import type { PictogramId } from './pictogram-ids.ts';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** `child` suits a seven-year-old and is never scary; `elder` suits a grandparent. */
export const AUDIENCES = ['child', 'elder'] as const;
export type Audience = (typeof AUDIENCES)[number];

/** A deck's order is its layout: each run of eight enigmas is one side of an enigma card. */
export const ROWS_PER_SIDE = 8;

/** `text` is the answer. A player's own enigma may have nothing else. */
export interface Enigma extends Card {
  readonly kind: 'enigma';
  /** Without one, the enigma is announced under its deck's title. */
  readonly category?: string;
  readonly aliases?: readonly string[];
  readonly recipe?: readonly PictogramId[];
  readonly difficulty?: Difficulty;
  readonly audience?: readonly Audience[];
  /** One syllable for each Chinese character of the answer, separated by spaces. */
  readonly pinyin?: string;
  /** What a hard answer means, for the presenter. */
  readonly gloss?: string;
}
