import { PICTOGRAM_IDS } from '../public/pictogram-ids.ts';
import { Reader, scale, write } from './digits.ts';
import { wrap } from './geometry.ts';
import { LOOP_KINDS, type Loop, PACES, type Placed, placed, type Scene } from './scene.ts';

// Recordings are kept for ever: nothing below may change its meaning. docs/stage.md describes the format.
const POSITION = '[0-9A-Za-y][\\w-]{4}';
const MOVING = '(?:\\*[\\w-]{4})?(?:@[\\w-]{5})?(?:\\^[\\w-]{5})?';
const SETTINGS = '~?(?:#[\\w-])?(?::[0-4][0-5][\\w-]{4})?';
const KEY = new RegExp(`^![\\w-]{7}(?:${POSITION}${MOVING}${SETTINGS}){0,61}$`);
const DELTA = new RegExp(`^[\\w-]{2}(?:${POSITION}${MOVING}){1,61}$`);

/** Milliseconds in one step of a timestamp. */
export const TICK = 10;
const SHORT_TICKS = 64 ** 2;
/** A delta's short timestamp tells the time only this soon after the frame before it. */
const DELTA_SPAN = 30_000;

const TIME = scale(7, 0, 64 ** 7 - 1);
const SHORT_TIME = scale(2, 0, SHORT_TICKS - 1);
const INDEX = scale(1, 0, 63);
const PLACE = scale(2, -500, 1500, 2);
const ANGLE = scale(2, 0, 360, 10);
const SIZE = scale(2, 10, 2000, 2);
const COVER_PLACE = scale(2, -100, 200, 10);
const COVER_RADIUS = scale(1, 0, 126, 1 / 2);
const LIFT = scale(1, 0, 1, 60);
const TILT = scale(2, -85, 85, 10);
const REACH = scale(1, 0, 504, 1 / 8);
const HEADING = scale(1, 0, 360, 1 / 7.5);
const PHASE = scale(2, 0, 40_950, 1 / TICK);

/** The stage as it stood at a time on the presenter's clock. */
export interface Moment {
  readonly time: number;
  readonly scene: Scene;
}

export function checkFrame(frame: string): 'key' | 'delta' | null {
  if (frame[0] === '!') return KEY.test(frame) ? 'key' : null;
  return DELTA.test(frame) ? 'delta' : null;
}

function position(card: Placed): string {
  return write(PICTOGRAM_IDS.indexOf(card.id), INDEX) + write(card.x, PLACE) + write(card.y, PLACE);
}

function movingFields({ angle, size, cover, lift, pitch, yaw }: Placed): string[] {
  return [
    `*${write(wrap(angle, 360), ANGLE)}${write(size, SIZE)}`,
    cover ? `@${write(cover.x, COVER_PLACE)}${write(cover.y, COVER_PLACE)}${write(cover.radius, COVER_RADIUS)}` : '',
    `^${write(lift, LIFT)}${write(pitch, TILT)}${write(yaw, TILT)}`,
  ];
}

function loopField({ kind, pace, reach, heading, phase }: Loop): string {
  const choice = write(LOOP_KINDS.indexOf(kind), INDEX) + write(PACES.indexOf(pace), INDEX);
  return `:${choice}${write(reach, REACH)}${write(wrap(heading, 360), HEADING)}${write(phase, PHASE)}`;
}

function settings({ mirrored, group, loop }: Placed): string {
  return (mirrored ? '~' : '') + (group ? `#${write(group, INDEX)}` : '') + (loop ? loopField(loop) : '');
}

function changedFields(from: Placed, to: Placed): string {
  const before = movingFields(from);
  return movingFields(to)
    .filter((field, index) => field !== before[index])
    .join('');
}

export function keyFrame({ time, scene }: Moment): string {
  const cards = scene.map((card) => position(card) + changedFields(placed(card.id, card), card) + settings(card));
  return `!${write(Math.round(time / TICK), TIME)}${cards.join('')}`;
}

/** The smallest frame that leads from one moment to the next, or null if it would show nothing new. */
export function frameBetween(from: Moment, to: Moment): string | null {
  if (from.scene.length !== to.scene.length) return keyFrame(to);
  let changes = '';
  for (const [index, card] of to.scene.entries()) {
    const before = from.scene[index];
    if (before === card) continue;
    if (before?.id !== card.id || settings(before) !== settings(card) || !before.cover !== !card.cover) {
      return keyFrame(to);
    }
    const fields = changedFields(before, card);
    if (fields || position(before) !== position(card)) changes += position(card) + fields;
  }
  if (!changes) return null;
  if (to.time - from.time > DELTA_SPAN) return keyFrame(to);
  return write(Math.round(to.time / TICK) % SHORT_TICKS, SHORT_TIME) + changes;
}

function readLoop(reader: Reader): Loop {
  const kind = LOOP_KINDS[reader.read(INDEX)] ?? 'circle';
  const pace = PACES[reader.read(INDEX)] ?? 1;
  return { kind, pace, reach: reader.read(REACH), heading: reader.read(HEADING), phase: reader.read(PHASE) };
}

function readCard(reader: Reader, known: ReadonlyMap<string, Placed>): Placed {
  const id = PICTOGRAM_IDS[reader.read(INDEX)] ?? 'line';
  const point = { x: reader.read(PLACE), y: reader.read(PLACE) };
  const card = { ...(known.get(id) ?? placed(id, point)), ...point };
  if (reader.has('*')) {
    card.angle = reader.read(ANGLE);
    card.size = reader.read(SIZE);
  }
  if (reader.has('@')) {
    card.cover = { x: reader.read(COVER_PLACE), y: reader.read(COVER_PLACE), radius: reader.read(COVER_RADIUS) };
  }
  if (reader.has('^')) {
    card.lift = reader.read(LIFT);
    card.pitch = reader.read(TILT);
    card.yaw = reader.read(TILT);
  }
  if (reader.has('~')) card.mirrored = true;
  if (reader.has('#')) card.group = reader.read(INDEX);
  if (reader.has(':')) card.loop = readLoop(reader);
  return card;
}

/** What a frame makes of the moment before it. Null if it is malformed, or a delta with nothing to build on. */
export function applyFrame(before: Moment | null, frame: string): Moment | null {
  if (!checkFrame(frame)) return null;
  const reader = new Reader(frame);
  const key = reader.has('!');
  if (!key && !before) return null;
  const base = key ? null : before;
  const time = base ? timeAfter(base.time, reader.read(SHORT_TIME)) : reader.read(TIME) * TICK;
  const cards = new Map(base?.scene.map((card) => [card.id, card]));
  while (!reader.done) {
    const card = readCard(reader, cards);
    if (key || cards.has(card.id)) cards.set(card.id, card);
  }
  return { time, scene: [...cards.values()] };
}

function timeAfter(time: number, shortTicks: number): number {
  const ticks = Math.round(time / TICK);
  const ahead = wrap(shortTicks - ticks, SHORT_TICKS);
  // Further ahead than any sender may go means a little behind: its clock was corrected.
  return (ticks + (ahead > DELTA_SPAN / TICK + 1 ? 0 : ahead)) * TICK;
}
