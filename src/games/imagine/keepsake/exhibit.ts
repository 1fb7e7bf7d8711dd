import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Playback } from '../stage/playback.ts';
import type { Square } from './paint-scene.ts';

export const NIGHT = {
  wall: '#241a17',
  frame: '#33251f',
  text: '#f8eede',
  muted: '#cdb9a3',
  accent: '#f5a742',
} as const;

/** A finished turn, in its reader's words. */
export interface Exhibit {
  readonly answer: string;
  readonly category: string;
  readonly by: string;
  readonly outcome: string;
  readonly replay: Playback;
}

/** Paints inside a square with round corners. */
export function framed(context: SKRSContext2D, square: Square, paint: (square: Square) => void): void {
  context.save();
  context.beginPath();
  context.roundRect(square.x, square.y, square.side, square.side, square.side / 28);
  context.clip();
  paint(square);
  context.restore();
}
