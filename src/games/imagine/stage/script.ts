import type { PictogramId } from '../public/pictogram-ids.ts';
import { frameBetween, keyFrame, type Moment } from './frames.ts';
import { minus, mix } from './geometry.ts';
import { startLoop } from './loops.ts';
import { join, type Motion, mirror, moved, remove, restack, restyle } from './moves.ts';
import { cardOf, groupOf, type Loop, type Placed, type Point, placed, replace, type Scene } from './scene.ts';

const STEP = 40;

const EASES = {
  smooth: (share: number): number => share * share * (3 - 2 * share),
  steady: (share: number): number => share,
  in: (share: number): number => share * share,
  out: (share: number): number => share * (2 - share),
};

type Pair = readonly [x: number, y: number];
type Id = PictogramId;

/** What is done to a card is done to its whole group, except for a cover. */
type Action =
  | { place: Id; to: Pair; size?: number; angle?: number; mirrored?: boolean }
  | { move: Id; to: Pair }
  | { rotate: Id; by: number; about?: Pair }
  | { resize: Id; to: number }
  | { mirror: Id }
  /** `to` is in the card's own 100 × 100 box. A cover that is already there moves. */
  | { cover: Id; to: Pair; radius?: number }
  | { uncover: Id }
  | { tilt: Id; pitch?: number; yaw?: number; lift?: number }
  | { group: readonly [Id, ...Id[]] }
  | { ungroup: Id }
  | ({ loop: Id } & Pick<Loop, 'kind'> & Partial<Omit<Loop, 'phase'>>)
  | { stop: Id }
  | { restack: Id; to: 'top' | 'bottom' }
  | { remove: Id };

/** `at` and `over` are in seconds. Without `over` the change is sudden. Cues may overlap. */
export type Cue = Readonly<Action & { at: number; over?: number; ease?: keyof typeof EASES }>;

/** Carries a cue from one share of its way to another. */
type Tween = (scene: Scene, from: number, to: number) => Scene;

function point([x, y]: Pair): Point {
  return { x, y };
}

function need(scene: Scene, id: Id): Placed {
  const card = cardOf(scene, id);
  if (!card) throw new Error(`The script uses ${id} while it is not on the stage`);
  return card;
}

function sudden({ id }: Placed, change: (scene: Scene, id: Id) => Scene): Tween {
  return (scene, from) => (from === 0 ? change(scene, id) : scene);
}

function moving({ id }: Placed, motion: (share: number) => Motion): Tween {
  return (scene, from, to) => replace(scene, moved(groupOf(scene, id), motion(to - from)));
}

function covering({ id, cover }: Placed, to: Point, radius = cover?.radius ?? 26): Tween {
  const start = cover ?? { ...to, radius };
  return (scene, _, share) => {
    const now = {
      x: mix(start.x, to.x, share),
      y: mix(start.y, to.y, share),
      radius: mix(start.radius, radius, share),
    };
    return replace(scene, [{ ...need(scene, id), cover: now }]);
  };
}

function begin(cue: Cue, stage: Scene, time: number): Tween {
  if ('place' in cue) {
    if (cardOf(stage, cue.place))
      throw new Error(`The script places ${cue.place} twice, and there is one of each card`);
    const plain = placed(cue.place, point(cue.to));
    const { size = plain.size, angle = 0, mirrored = false } = cue;
    return sudden(plain, (scene) => [...scene, { ...plain, size, angle, mirrored }]);
  }
  if ('move' in cue) {
    const card = need(stage, cue.move);
    const { x, y } = minus(point(cue.to), card);
    return moving(card, (share) => ({ shift: { x: x * share, y: y * share } }));
  }
  if ('rotate' in cue) {
    return moving(need(stage, cue.rotate), (share) => ({ turn: cue.by * share, pivot: cue.about && point(cue.about) }));
  }
  if ('resize' in cue) {
    const card = need(stage, cue.resize);
    return moving(card, (share) => ({ scale: (cue.to / card.size) ** share }));
  }
  if ('cover' in cue) return covering(need(stage, cue.cover), point(cue.to), cue.radius);
  if ('tilt' in cue) {
    const card = need(stage, cue.tilt);
    return (scene, _, share) => {
      const toward = (key: 'pitch' | 'yaw' | 'lift'): number => mix(card[key], cue[key] ?? card[key], share);
      return restyle(scene, card.id, { pitch: toward('pitch'), yaw: toward('yaw'), lift: toward('lift') });
    };
  }
  if ('loop' in cue) {
    const plain = startLoop(cue.kind, time);
    const { pace = plain.pace, reach = plain.reach, heading = plain.heading } = cue;
    return sudden(need(stage, cue.loop), (scene, id) =>
      restyle(scene, id, { loop: { ...plain, pace, reach, heading } }),
    );
  }
  if ('group' in cue) {
    const ids = cue.group.map((id) => need(stage, id).id);
    return sudden(need(stage, cue.group[0]), (scene, id) => join(scene, id, ids));
  }
  if ('uncover' in cue) {
    return sudden(need(stage, cue.uncover), (scene, id) => replace(scene, [{ ...need(scene, id), cover: null }]));
  }
  if ('ungroup' in cue) return sudden(need(stage, cue.ungroup), (scene, id) => restyle(scene, id, { group: 0 }));
  if ('stop' in cue) return sudden(need(stage, cue.stop), (scene, id) => restyle(scene, id, { loop: null }));
  if ('restack' in cue) return sudden(need(stage, cue.restack), (scene, id) => restack(scene, id, cue.to));
  return 'mirror' in cue ? sudden(need(stage, cue.mirror), mirror) : sudden(need(stage, cue.remove), remove);
}

/** Compiles a timed script into a recording. Throws if a cue names a card that is not on the stage. */
export function perform(script: readonly Cue[]): string[] {
  const cues = [...script]
    .sort((a, b) => a.at - b.at)
    .map((cue) => ({
      cue,
      start: Math.round((cue.at * 1000) / STEP) * STEP,
      length: Math.round(((cue.over ?? 0) * 1000) / STEP) * STEP,
      tween: null as Tween | null,
      done: 0,
    }));
  const end = Math.max(0, ...cues.map(({ start, length }) => start + length));
  const frames: string[] = [];
  let last: Moment | null = null;
  let scene: Scene = [];
  for (let time = 0; time <= end; time += STEP) {
    for (const running of cues) {
      if (time < running.start || running.done === 1) continue;
      running.tween ??= begin(running.cue, scene, time);
      const share = running.length ? EASES[running.cue.ease ?? 'smooth']((time - running.start) / running.length) : 1;
      if (share > 0) scene = running.tween(scene, running.done, share);
      running.done = share;
    }
    const moment = { time, scene };
    const frame: string | null = last ? frameBetween(last, moment) : keyFrame(moment);
    if (!frame) continue;
    frames.push(frame);
    last = moment;
  }
  return frames;
}
