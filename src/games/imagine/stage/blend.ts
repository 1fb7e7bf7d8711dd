import type { Moment } from './frames.ts';
import { clamp, mix, turnBetween } from './geometry.ts';
import { cardOf, type Placed, type Scene } from './scene.ts';

/** After a pause, a card waits and then glides for this long, instead of creeping through the whole pause. */
const GLIDE = 120;

function blendCard(from: Placed, to: Placed, share: number): Placed {
  const between = (key: 'x' | 'y' | 'size' | 'lift' | 'pitch' | 'yaw'): number => mix(from[key], to[key], share);
  const [start, end] = [from.cover, to.cover];
  return {
    ...from,
    x: between('x'),
    y: between('y'),
    angle: from.angle + turnBetween(from.angle, to.angle) * share,
    size: between('size'),
    lift: between('lift'),
    pitch: between('pitch'),
    yaw: between('yaw'),
    cover:
      start && end
        ? { x: mix(start.x, end.x, share), y: mix(start.y, end.y, share), radius: mix(start.radius, end.radius, share) }
        : start,
  };
}

/** The scene at a time between two moments. Cards come, go and change their settings only at a moment itself. */
export function sceneBetween(from: Moment, to: Moment | undefined, time: number): Scene {
  if (!to || to.time <= from.time) return from.scene;
  const share = clamp(1 - (to.time - time) / Math.min(GLIDE, to.time - from.time), 0, 1);
  if (share === 0) return from.scene;
  return from.scene.map((card) => {
    const next = cardOf(to.scene, card.id);
    return next && next !== card && next.mirrored === card.mirrored ? blendCard(card, next, share) : card;
  });
}
