import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { distance } from '../../../src/games/imagine/stage/geometry.ts';
import { CYCLE, loopAt, startLoop } from '../../../src/games/imagine/stage/loops.ts';
import { affineOf, posesAt, project, unproject } from '../../../src/games/imagine/stage/pose.ts';
import { LOOP_KINDS, PACES } from '../../../src/games/imagine/stage/scene.ts';
import { anyScene, card, NOON, SEEDED } from './scenes.ts';

const poseOf = (change) => posesAt([card('bird', 500, 500, { size: 200, ...change })], NOON)[0];
const near = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });
const widthAt = (pose, y) => distance(project(pose, { x: 0, y }), project(pose, { x: 100, y }));

describe('poses', () => {
  it.each([
    ['flat', {}, near(400, 400)],
    ['turned clockwise', { angle: 90 }, near(600, 400)],
    ['mirrored', { mirrored: true }, near(600, 400)],
    ['lifted toward the eye', { lift: 1 }, near(375, 375)],
  ])('puts the top left corner of a card that is %s', (_, change, corner) => {
    expect(project(poseOf(change), { x: 0, y: 0 })).toEqual(corner);
    expect(affineOf(poseOf(change)).slice(4)).toEqual([corner.x, corner.y]);
  });

  it('narrows the edge that leans away, and casts a shadow only off the table', () => {
    const pose = poseOf({ pitch: 60 });
    expect(widthAt(pose, 0)).toBeLessThan(190);
    expect(widthAt(pose, 100)).toBeGreaterThan(210);
    expect(poseOf({ lift: 1 }).shadow[5]).toBeGreaterThan(poseOf({ lift: 0.5 }).shadow[5]);
    expect(poseOf({}).shadow).toBeNull();
  });

  it('spins a group about its middle', () => {
    const together = { group: 1, loop: startLoop('spin', NOON) };
    const poses = posesAt([card('ring', 400, 500, together), card('bird', 600, 500, together)], NOON + 600);
    expect(poses.map((pose) => project(pose, { x: 50, y: 50 }))).toEqual([near(500, 400), near(500, 600)]);
  });

  it('finds the point of the card again, however it is held', () => {
    fc.assert(
      fc.property(anyScene, (scene) => {
        for (const pose of posesAt(scene, NOON)) {
          expect(unproject(pose, project(pose, { x: 10, y: 95 }))).toEqual(near(10, 95));
        }
      }),
      SEEDED,
    );
  });

  it.each(LOOP_KINDS)('starts a %s from rest, moves, and joins up at the end of the cycle', (kind) => {
    for (const pace of PACES) {
      const loop = { ...startLoop(kind, NOON + 70), pace };
      const at = (elapsed) => project(posesAt([card('bird', 0, 0, { loop })], NOON + 70 + elapsed)[0], { x: 0, y: 0 });
      expect(at(0)).toEqual(near(-160, -160));
      expect(distance(at(0), at(50))).toBeGreaterThan(3);
      expect(distance(at(0), at(CYCLE - 0.01))).toBeLessThan(0.1);
      expect(loopAt(loop, NOON + 333 + 5 * CYCLE)).toEqual(loopAt(loop, NOON + 333));
    }
  });
});
