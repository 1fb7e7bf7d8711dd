import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PICTOGRAM_IDS } from '../../../src/games/imagine/public/pictogram-ids.ts';
import { applyFrame, checkFrame, frameBetween, keyFrame } from '../../../src/games/imagine/stage/frames.ts';
import { startLoop } from '../../../src/games/imagine/stage/loops.ts';
import { posesAt } from '../../../src/games/imagine/stage/pose.ts';
import { FRAME_LIMIT } from '../../../src/protocol/live.ts';
import { anyScene, card, NOON, SEEDED } from './scenes.ts';

const start = { time: NOON, scene: [card('ring', 100, 200), card('bird', 500, 500)] };
const later = (change, after = 30) => ({
  time: NOON + after,
  scene: [start.scene[0], { ...start.scene[1], ...change }],
});
const EVERYTHING = {
  angle: 90,
  size: 400,
  mirrored: true,
  cover: { x: 50, y: 20, radius: 26 },
  lift: 0.5,
  pitch: 45,
  yaw: -20,
  group: 1,
  loop: { ...startLoop('slide', 1230), pace: -2, heading: 90 },
};

describe('stage frames', () => {
  it('reads a stored recording as it was written', () => {
    const key = applyFrame(null, '!2ablYy0AImLuXVGVG*E4CC@NSImD^UKKAA~#1:25KC1x');
    expect(key).toEqual(later(EVERYTHING, 0));
    expect(applyFrame(key, 'y3XYnVG')).toEqual(later({ ...EVERYTHING, x: 612.5 }));
  });

  it('moves one card in seven characters', () => {
    expect(frameBetween(start, later({ x: 612.5, y: 40 }))).toHaveLength(7);
  });

  it.each([
    ['a turn', { angle: 10 }, 'delta'],
    ['a tilt', { pitch: 10 }, 'delta'],
    ['a mirror', { mirrored: true }, 'key'],
    ['a new cover', { cover: EVERYTHING.cover }, 'key'],
    ['a loop', { loop: EVERYTHING.loop }, 'key'],
  ])('sends %s', (_, change, kind) => {
    expect(checkFrame(frameBetween(start, later(change)))).toBe(kind);
  });

  it('sends nothing for a change too small to store', () => {
    expect(frameBetween(start, later({ x: 500.01 }))).toBeNull();
  });

  it.each([10, 29_990, 30_000, 30_010, 41_000, 600_000])('keeps the time across a pause of %i ms', (pause) => {
    const next = later({ x: 1 }, pause);
    expect(applyFrame(start, frameBetween(start, next))).toEqual(next);
  });

  it('heals a lost move with the next one', () => {
    const [lost, next] = [later({ x: 600 }), later({ x: 700 }, 60)];
    expect(applyFrame(start, frameBetween(lost, next))).toEqual(next);
  });

  it('ignores a move of a card that it has not been told of', () => {
    const move = frameBetween(start, later({ x: 600 }));
    expect(applyFrame(null, move)).toBeNull();
    expect(applyFrame({ time: NOON, scene: [] }, move).scene).toEqual([]);
  });

  it('fits the fullest stage in one plain packet', () => {
    const frame = keyFrame({ time: NOON, scene: PICTOGRAM_IDS.map((id) => card(id, 1, 1, EVERYTHING)) });
    expect(applyFrame(null, frame).scene.map((each) => each.id)).toEqual(PICTOGRAM_IDS);
    expect(frame.length).toBeLessThan(FRAME_LIMIT);
    expect(JSON.stringify(frame)).toBe(`"${frame}"`);
  });

  it('leads from any scene to any other', () => {
    fc.assert(
      fc.property(anyScene, anyScene, fc.boolean(), (first, second, sameCards) => {
        const moved = first.map((each, n) => {
          const { x, angle, size, pitch, cover } = second[n] ?? each;
          return { ...each, x, angle, size, pitch, cover: each.cover && (cover ?? each.cover) };
        });
        const [from, to] = [
          { time: NOON, scene: first },
          { time: NOON + 30, scene: sameCards ? moved : second },
        ];
        const seen = applyFrame(null, keyFrame(from));
        const frame = frameBetween(from, to);
        expect((frame ? applyFrame(seen, frame) : seen).scene).toEqual(to.scene);
      }),
      SEEDED,
    );
  });

  it.each([
    ['nothing', ''],
    ['a time alone', '00'],
    ['a cut-off card', '000AAA'],
    ['a 62nd card', '00zAAAA'],
    ['a setting in a delta', '000AAAA~'],
    ['an unknown loop', '!00000000AAAA:500000'],
    ['a line break', '000AAAA\n'],
    ['a quote', '000AAA"'],
    ['too many cards', `00${'0AAAA'.repeat(62)}`],
  ])('refuses %s', (_, frame) => {
    expect(checkFrame(frame)).toBeNull();
    expect(applyFrame(start, frame)).toBeNull();
  });

  it('draws any damaged frame that passes the check', () => {
    const damage = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...'0y_-z*@^~#:!')), { minLength: 1, maxLength: 4 });
    let passed = 0;
    fc.assert(
      fc.property(anyScene, damage, (scene, edits) => {
        const letters = [...keyFrame({ time: NOON, scene })];
        for (const [at, letter] of edits) letters[at % letters.length] = letter;
        if (!checkFrame(letters.join(''))) return;
        passed++;
        const moment = applyFrame(start, letters.join(''));
        expect(new Set(moment.scene.map((each) => each.id)).size).toBe(moment.scene.length);
        const numbers = posesAt(moment.scene, moment.time).flatMap((pose) => [...pose.matrix, ...pose.depth]);
        expect(numbers.every(Number.isFinite)).toBe(true);
      }),
      { ...SEEDED, numRuns: 1000 },
    );
    expect(passed).toBeGreaterThan(100);
  });
});
