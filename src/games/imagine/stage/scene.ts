import type { PictogramId } from '../public/pictogram-ids.ts';

/** The stage is a square of this side on every screen, with 0,0 at its top left. */
export const STAGE = 1000;
/** A card's ink is drawn in a square of this side, whatever its size on the stage. */
export const CARD = 100;
export const USUAL_SIZE = 320;
/** Inks show through each other. */
export const INK_OPACITY = 0.86;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A fingertip that hides a disc of one card's ink, in that card's own coordinates. */
export interface Cover extends Point {
  readonly radius: number;
}

/** Recordings store places in these two lists, so they only ever grow at the end. */
export const LOOP_KINDS = ['circle', 'bounce', 'slide', 'shake', 'spin'] as const;
export const PACES = [0.5, 1, 2, -0.5, -1, -2] as const;
export type LoopKind = (typeof LOOP_KINDS)[number];
export type Pace = (typeof PACES)[number];

export interface Loop {
  readonly kind: LoopKind;
  /** A negative pace runs backwards. */
  readonly pace: Pace;
  /** How far it travels, in stage units. */
  readonly reach: number;
  /** Degrees by which its path is turned: a slide with a heading of 90 goes down and up. */
  readonly heading: number;
  /** A time at which it was at rest, in milliseconds within the cycle that all loops share. */
  readonly phase: number;
}

/** A card on the stage. `x` and `y` are its centre, and angles are in degrees, clockwise. */
export interface Placed extends Point {
  readonly id: PictogramId;
  readonly angle: number;
  /** Its side, in stage units. */
  readonly size: number;
  readonly mirrored: boolean;
  readonly cover: Cover | null;
  /** From 0, on the table, to 1. */
  readonly lift: number;
  /** The top leans away by `pitch`, and the right side by `yaw`. */
  readonly pitch: number;
  readonly yaw: number;
  /** Cards with the same number move as one; 0 is no group. */
  readonly group: number;
  readonly loop: Loop | null;
}

/** Bottom card first. */
export type Scene = readonly Placed[];

export function placed(id: PictogramId, { x, y }: Point): Placed {
  const flat = { lift: 0, pitch: 0, yaw: 0 };
  return { id, x, y, angle: 0, size: USUAL_SIZE, mirrored: false, cover: null, ...flat, group: 0, loop: null };
}

export function cardOf(scene: Scene, id: PictogramId | null): Placed | undefined {
  return scene.find((card) => card.id === id);
}

/** The card with all that moves with it. */
export function groupOf(scene: Scene, id: PictogramId | null): Scene {
  const group = cardOf(scene, id)?.group;
  return scene.filter((card) => (group ? card.group === group : card.id === id));
}

export function centreOf(points: readonly Point[]): Point {
  const mean = (axis: keyof Point): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean('x'), y: mean('y') };
}

/** Swaps in new versions of cards, keeping the stack's order. */
export function replace(scene: Scene, cards: Scene): Scene {
  return scene.map((card) => cardOf(cards, card.id) ?? card);
}

/** An SVG path of all that a cover leaves in sight, to clip the ink with by the even-odd rule. */
export function uncoveredPath({ x, y, radius: r }: Cover): string {
  return `M-400-400h900v900h-900ZM${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
}
