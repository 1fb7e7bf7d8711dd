import type { PictogramId } from '../public/pictogram-ids.ts';
import { mix } from '../stage/geometry.ts';
import type { Cue } from '../stage/script.ts';

type Pair = readonly [x: number, y: number];
type Laid = readonly [id: PictogramId, x: number, y: number, size: number, angle?: number, side?: 'mirrored'];

const LAYING = 0.48;
const SETTLING = 0.24;
const FLIGHT_STEP = 0.08;

/** One solo puzzle as it is written. */
export interface Act {
  /** Its place in the running order. Browsers remember progress by it, so it is never given to another act. */
  readonly number: number;
  /** An answer in the Chinese deck, which gives its category and aliases. */
  readonly zh: string;
  /** Left out where English has no name for it. */
  readonly en?: readonly [category: string, answer: string, ...aliases: string[]];
  readonly script: readonly (Cue | readonly Cue[])[];
}

/** Lays cards on the table one after another, about two a second. */
export function lay(start: number, ...cards: readonly Laid[]): Cue[] {
  return cards.flatMap(([id, x, y, size, angle = 0, side], place): Cue[] => {
    const at = start + place * LAYING;
    return [
      { at, place: id, to: [x, y], size, angle, mirrored: side === 'mirrored' },
      { at, tilt: id, lift: 0.4 },
      { at, tilt: id, lift: 0, over: SETTLING, ease: 'out' },
    ];
  });
}

/** Throws a card along a parabola that rises `height` above the straight way. */
export function toss(at: number, id: PictogramId, from: Pair, to: Pair, height: number, over: number): Cue[] {
  const steps = Math.round(over / FLIGHT_STEP);
  return Array.from({ length: steps }, (_, step): Cue => {
    const share = (step + 1) / steps;
    const point: Pair = [mix(from[0], to[0], share), mix(from[1], to[1], share) - 4 * height * share * (1 - share)];
    return { at: at + step * FLIGHT_STEP, move: id, to: point, over: FLIGHT_STEP, ease: 'steady' };
  });
}

/** Turns a card about a point by each angle in turn, taking `each` seconds for one. */
export function rock(at: number, id: PictogramId, about: Pair, each: number, angles: readonly number[]): Cue[] {
  return angles.map((by, place) => ({ at: at + place * each, rotate: id, by, about, over: each }));
}

/** Moves a card to each point in turn, taking `each` seconds for one. */
export function tour(at: number, id: PictogramId, each: number, ...points: readonly Pair[]): Cue[] {
  return points.map((to, place) => ({ at: at + place * each, move: id, to, over: each }));
}

/** Makes a card appear small and swell. */
export function bloom(at: number, id: PictogramId, to: Pair, size: number, over = 0.4): Cue[] {
  return [
    { at, place: id, to, size: 60 },
    { at, resize: id, to: size, over, ease: 'out' },
  ];
}
