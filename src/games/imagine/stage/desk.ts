import type { PictogramId } from '../public/pictogram-ids.ts';
import type { Handle } from './reach.ts';
import { cardOf, groupOf, type Point, type Scene } from './scene.ts';

const UNDO_STEPS = 100;

/** What one pointer is doing. */
export interface Grip {
  /** A `tray` grip carries a card that has not reached the stage yet, and a `blank` one holds nothing. */
  readonly kind: 'card' | 'cover' | 'tray' | 'blank' | Handle;
  readonly id: PictogramId | null;
  readonly at: Point;
  /** Where the pointer and its cards were when the set of pointers last changed. Motion is measured from here. */
  readonly from: Point;
  readonly cards: Scene;
  /** False while it could still be a tap. */
  readonly dragged: boolean;
}

/** The trick that the presenter is working on. It decides what arrow keys do, and in `group` what a tap does. */
export type Trick = 'cover' | 'tilt' | 'group' | 'loop';

/** All that the presenter's hands have done: the scene, and what only the presenter sees. */
export interface Desk {
  readonly scene: Scene;
  readonly chosen: PictogramId | null;
  readonly trick: Trick | null;
  readonly grips: ReadonlyMap<number, Grip>;
  readonly past: readonly Scene[];
  /** The fingers now down have already made their undo step. */
  readonly saved: boolean;
}

export const EMPTY_DESK: Desk = { scene: [], chosen: null, trick: null, grips: new Map(), past: [], saved: false };

/** Changes the scene. With `merge`, one undo takes back this change together with the one before. */
export function change(desk: Desk, scene: Scene, merge: boolean): Desk {
  if (scene === desk.scene) return desk;
  return { ...desk, scene, past: merge ? desk.past : [...desk.past.slice(1 - UNDO_STEPS), desk.scene] };
}

/** Lets go of cards that have left the stage, and measures every pointer afresh, so that nothing jumps. */
export function settle(desk: Desk): Desk {
  const grips = new Map<number, Grip>();
  for (const [pointer, grip] of desk.grips) {
    const cards = groupOf(desk.scene, grip.id);
    if (cards.length > 0 || grip.kind === 'tray' || grip.kind === 'blank') {
      grips.set(pointer, { ...grip, from: grip.at, cards });
    }
  }
  const chosen = cardOf(desk.scene, desk.chosen)?.id ?? null;
  return { ...desk, grips, chosen, trick: chosen && desk.trick, saved: desk.saved && grips.size > 0 };
}
