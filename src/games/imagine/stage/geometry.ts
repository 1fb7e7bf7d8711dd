import type { Point } from './scene.ts';

export const RADIANS = Math.PI / 180;

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** The remainder that is never negative. */
export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** The short way round from one angle to another. */
export function turnBetween(from: number, to: number): number {
  return wrap(to - from + 180, 360) - 180;
}

export function minus(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y };
}

export function plus(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function bearing(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x) / RADIANS;
}

export function turned({ x, y }: Point, degrees: number, scale = 1): Point {
  const cos = Math.cos(degrees * RADIANS) * scale;
  const sin = Math.sin(degrees * RADIANS) * scale;
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}
