import { turned, wrap } from './geometry.ts';
import type { Loop, LoopKind, Point, Scene } from './scene.ts';

/** Every loop at every pace repeats within this many milliseconds, so whole cycles can be cut unseen. */
export const CYCLE = 4800;

const PERIODS: Record<LoopKind, number> = { circle: 2400, bounce: 800, slide: 2400, shake: 300, spin: 2400 };

/** Each path starts where the card rests. `angle` runs once round per period. */
const PATHS: Record<LoopKind, (angle: number) => Point> = {
  circle: (angle) => ({ x: Math.sin(angle) * 0.75, y: (Math.cos(angle) - 1) * 0.75 }),
  bounce: (angle) => ({ x: 0, y: -Math.abs(Math.sin(angle / 2)) }),
  slide: (angle) => ({ x: Math.sin(angle), y: 0 }),
  shake: (angle) => ({ x: Math.sin(angle) / 8, y: Math.sin(angle * 2) / 32 }),
  spin: () => ({ x: 0, y: 0 }),
};

export function startLoop(kind: LoopKind, time: number): Loop {
  return { kind, pace: 1, reach: 160, heading: 0, phase: wrap(Math.round(time / 10) * 10, CYCLE) };
}

/** How far a loop has carried its cards at a time on the presenter's clock. */
export function loopAt(loop: Loop | null, time: number): { readonly shift: Point; readonly turn: number } {
  if (!loop) return { shift: { x: 0, y: 0 }, turn: 0 };
  const share = wrap((wrap(time - loop.phase, CYCLE) * loop.pace) / PERIODS[loop.kind], 1);
  return {
    shift: turned(PATHS[loop.kind](share * 2 * Math.PI), loop.heading, loop.reach),
    turn: loop.kind === 'spin' ? share * 360 : 0,
  };
}

export function isLooping(scene: Scene): boolean {
  return scene.some((card) => card.loop);
}
