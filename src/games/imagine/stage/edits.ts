import type { PictogramId } from '../public/pictogram-ids.ts';
import { change, type Desk, settle, type Trick } from './desk.ts';
import { clamp, distance, plus } from './geometry.ts';
import { startLoop } from './loops.ts';
import { isOnTop, join, leave, type Motion, mirror, movedWithin, remove, restack, restyle } from './moves.ts';
import { isRaised, posesAt, project, unproject } from './pose.ts';
import {
  CARD,
  cardOf,
  groupOf,
  type Loop,
  type LoopKind,
  type Placed,
  type Point,
  placed,
  replace,
  type Scene,
  STAGE,
} from './scene.ts';

const MOST_TILT = 80;
const TILT_PER_UNIT = 0.3;
/** Where tapped cards land, so that a new card does not hide the one before. */
const LANDINGS = [0, -1, 1].flatMap((row) =>
  [0, -1, 1].map((column) => ({ x: 500 + column * 270, y: 500 + row * 270 })),
);

/** What a button or a key does. All but the first few act on the chosen card. */
export type Edit =
  | { readonly type: 'take' | 'pick'; readonly id: PictogramId }
  | { readonly type: 'undo' | 'clear' | 'done' }
  | { readonly type: 'mirror' | 'restack' | 'remove' | 'cover' | 'tilt' | 'group' | 'group-all' | 'ungroup' }
  | { readonly type: 'move'; readonly motion: Motion }
  /** An arrow key: it moves the cover or the tilt while that trick is in hand, and otherwise the card. */
  | { readonly type: 'nudge'; readonly by: Point }
  | { readonly type: 'widen-cover' | 'lift'; readonly by: number }
  | { readonly type: 'loop'; readonly kind: LoopKind; readonly time: number }
  | { readonly type: 'tune-loop'; readonly loop: Partial<Loop> };

/** The scene after the cover of `card` is pushed across the stage. It stays on its card's edge at the furthest. */
export function coverPushed(scene: Scene, card: Placed, by: Point): Scene {
  const pose = posesAt(scene, null).find((candidate) => candidate.card.id === card.id);
  if (!pose || !card.cover) return scene;
  const { x, y } = unproject(pose, plus(project(pose, card.cover), by));
  const edge = card.cover.radius / 2;
  const cover = { ...card.cover, x: clamp(x, -edge, CARD + edge), y: clamp(y, -edge, CARD + edge) };
  return replace(scene, [{ ...pose.card, cover }]);
}

export function tiltPushed(scene: Scene, card: Placed, by: Point): Scene {
  const lean = (degrees: number): number => clamp(degrees, -MOST_TILT, MOST_TILT);
  return restyle(scene, card.id, {
    pitch: lean(card.pitch - by.y * TILT_PER_UNIT),
    yaw: lean(card.yaw + by.x * TILT_PER_UNIT),
  });
}

function landing(scene: Scene): Point {
  const crowd = (spot: Point): number => scene.filter((card) => distance(card, spot) < 170).length;
  return LANDINGS.reduce((best, spot) => (crowd(spot) < crowd(best) ? spot : best), { x: STAGE / 2, y: STAGE / 2 });
}

function edited({ scene, trick }: Desk, card: Placed, edit: Edit): Scene {
  const { id, cover, loop } = card;
  const move = (motion: Motion): Scene => replace(scene, movedWithin(groupOf(scene, id), motion));
  switch (edit.type) {
    case 'move':
      return move(edit.motion);
    case 'nudge':
      if (trick === 'cover' && cover) return coverPushed(scene, card, edit.by);
      return trick === 'tilt' && isRaised(card) ? tiltPushed(scene, card, edit.by) : move({ shift: edit.by });
    case 'mirror':
      return mirror(scene, id);
    case 'restack':
      return restack(scene, id, isOnTop(scene, id) ? 'bottom' : 'top');
    case 'remove':
      return remove(scene, id);
    // A trick's button first takes up what the card already has, and only then takes it off.
    case 'cover':
      if (cover && trick !== 'cover') return scene;
      return replace(scene, [{ ...card, cover: cover ? null : { x: 62, y: 30, radius: 26 } }]);
    case 'widen-cover':
      if (!cover) return scene;
      return replace(scene, [{ ...card, cover: { ...cover, radius: clamp(cover.radius + edit.by, 8, 56) } }]);
    case 'tilt':
      if (!isRaised(card)) return restyle(scene, id, { lift: 0.5, pitch: 45, yaw: 20 });
      return trick === 'tilt' ? restyle(scene, id, { lift: 0, pitch: 0, yaw: 0 }) : scene;
    case 'lift':
      return restyle(scene, id, { lift: clamp(card.lift + edit.by, 0, 1) });
    case 'group-all':
      return join(
        scene,
        id,
        scene.map((other) => other.id),
      );
    case 'ungroup':
      return card.group ? restyle(scene, id, { group: 0 }) : scene;
    case 'loop':
      if (loop?.kind !== edit.kind) return restyle(scene, id, { loop: startLoop(edit.kind, edit.time) });
      return trick === 'loop' ? restyle(scene, id, { loop: null }) : scene;
    case 'tune-loop':
      return loop ? restyle(scene, id, { loop: { ...loop, ...edit.loop } }) : scene;
    default:
      return scene;
  }
}

function trickAfter(desk: Desk, { type }: Edit): Trick | null {
  const card = cardOf(desk.scene, desk.chosen);
  if (!card || type === 'done') return null;
  if (type === 'group') return desk.trick === 'group' ? null : 'group';
  if (type === 'cover') return card.cover && 'cover';
  if (type === 'tilt') return isRaised(card) ? 'tilt' : null;
  return type === 'loop' ? card.loop && 'loop' : desk.trick;
}

export function choose(desk: Desk, id: PictogramId | null): Desk {
  return id === desk.chosen ? desk : { ...desk, chosen: id, trick: null };
}

/** A tap on a card: while grouping, it goes in or out of the chosen card's group. */
function pick(desk: Desk, id: PictogramId): Desk {
  const { scene, chosen } = desk;
  if (desk.trick !== 'group' || !chosen) return choose(desk, id);
  if (id === chosen) return desk;
  return change(desk, cardOf(groupOf(scene, chosen), id) ? leave(scene, id) : join(scene, chosen, [id]), false);
}

function applied(desk: Desk, edit: Edit, merge: boolean): Desk {
  const { scene, past } = desk;
  switch (edit.type) {
    case 'take':
      if (cardOf(scene, edit.id)) return choose(desk, edit.id);
      return choose(change(desk, [...scene, placed(edit.id, landing(scene))], false), edit.id);
    case 'pick':
      return pick(desk, edit.id);
    case 'undo':
      return { ...desk, scene: past.at(-1) ?? scene, past: past.slice(0, -1), grips: new Map() };
    case 'clear':
      return scene.length > 0 ? change(desk, [], false) : desk;
    default: {
      const card = cardOf(scene, desk.chosen);
      const next = card ? change(desk, edited(desk, card, edit), merge) : desk;
      return { ...next, trick: trickAfter(next, edit) };
    }
  }
}

/** `merge` is for a held key or a turning wheel, which one undo should take back whole. */
export function applyEdit(desk: Desk, edit: Edit, merge = false): Desk {
  return settle(applied(desk, edit, merge));
}
