import type { PictogramId } from '../public/pictogram-ids.ts';
import { clamp, minus, plus, turned, wrap } from './geometry.ts';
import { cardOf, centreOf, groupOf, type Placed, type Point, replace, type Scene, STAGE } from './scene.ts';

const LEAST_SIZE = 60;
const MOST_SIZE = 1400;

export interface Motion {
  readonly shift?: Point;
  readonly turn?: number;
  readonly scale?: number;
  /** The middle of the cards, unless given. */
  readonly pivot?: Point;
}

/** Moves cards as one rigid sheet. */
export function moved(cards: Scene, { shift = { x: 0, y: 0 }, turn = 0, scale = 1, pivot }: Motion): Scene {
  const about = pivot ?? centreOf(cards);
  return cards.map((card) => ({
    ...card,
    ...plus(plus(about, shift), turned(minus(card, about), turn, scale)),
    angle: wrap(card.angle + turn, 360),
    size: card.size * scale,
  }));
}

/** The same, but no card gets too small or too large to handle, and their middle stays on the stage. */
export function movedWithin(cards: Scene, motion: Motion): Scene {
  const sizes = cards.map((card) => card.size);
  const [least, most] = [LEAST_SIZE / Math.min(...sizes), MOST_SIZE / Math.max(...sizes)];
  const free = moved(cards, { ...motion, scale: clamp(motion.scale ?? 1, Math.min(1, least), Math.max(1, most)) });
  const { x, y } = centreOf(free);
  const shift = { x: clamp(x, 0, STAGE) - x, y: clamp(y, 0, STAGE) - y };
  return shift.x || shift.y ? moved(free, { shift }) : free;
}

/** Changes a card, and all of its group alike. */
export function restyle(scene: Scene, id: PictogramId, change: Partial<Placed>): Scene {
  const cards = groupOf(scene, id).map((card) => ({ ...card, ...change }));
  return replace(scene, cards);
}

export function mirror(scene: Scene, id: PictogramId): Scene {
  const cards = groupOf(scene, id);
  const axis = centreOf(cards).x;
  const flip = (card: Placed): Placed => ({
    ...card,
    x: 2 * axis - card.x,
    angle: wrap(-card.angle, 360),
    yaw: 0 - card.yaw,
    mirrored: !card.mirrored,
  });
  return replace(scene, cards.map(flip));
}

export function isOnTop(scene: Scene, id: PictogramId): boolean {
  return groupOf(scene, id).at(-1) === scene.at(-1);
}

export function restack(scene: Scene, id: PictogramId, to: 'top' | 'bottom'): Scene {
  const cards = groupOf(scene, id);
  const others = scene.filter((card) => !cards.includes(card));
  return to === 'top' ? [...others, ...cards] : [...cards, ...others];
}

export function remove(scene: Scene, id: PictogramId): Scene {
  const cards = groupOf(scene, id);
  return scene.filter((card) => !cards.includes(card));
}

function withoutLoneGroups(scene: Scene): Scene {
  return scene.map((card) => (card.group && groupOf(scene, card.id).length === 1 ? { ...card, group: 0 } : card));
}

/** Adds cards to the group of `id`. They take on its loop and its tilt. */
export function join(scene: Scene, id: PictogramId, ids: readonly PictogramId[]): Scene {
  const leader = cardOf(scene, id);
  if (!leader) return scene;
  let group = leader.group || 1;
  while (!leader.group && scene.some((card) => card.group === group)) group++;
  const { loop, lift, pitch, yaw } = leader;
  const joins = (card: Placed): boolean => card === leader || ids.includes(card.id);
  return withoutLoneGroups(scene.map((card) => (joins(card) ? { ...card, group, loop, lift, pitch, yaw } : card)));
}

export function leave(scene: Scene, id: PictogramId): Scene {
  return withoutLoneGroups(scene.map((card) => (card.id === id ? { ...card, group: 0 } : card)));
}
