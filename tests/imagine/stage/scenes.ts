import fc from 'fast-check';
import { PICTOGRAM_IDS } from '../../../src/games/imagine/public/pictogram-ids.ts';
import { LOOP_KINDS, PACES, placed } from '../../../src/games/imagine/stage/scene.ts';

export const NOON = Date.UTC(2026, 0, 1, 12);
export const SEEDED = { seed: 61, numRuns: 200 };

export const card = (id, x, y, rest = {}) => ({ ...placed(id, { x, y }), ...rest });

const whole = (min, max) => fc.integer({ min, max });

/** Any scene whose values a frame holds exactly. */
export const anyScene = fc.uniqueArray(
  fc.record({
    id: fc.constantFrom(...PICTOGRAM_IDS),
    x: whole(-500, 1500),
    y: whole(-500, 1500),
    angle: whole(0, 359),
    size: whole(10, 2000),
    mirrored: fc.boolean(),
    cover: fc.option(fc.record({ x: whole(-20, 120), y: whole(-20, 120), radius: whole(1, 30).map((n) => n * 2) })),
    lift: fc.constantFrom(0, 0.25, 1),
    pitch: whole(-80, 80),
    yaw: whole(-80, 80),
    group: whole(0, 3),
    loop: fc.option(
      fc.record({
        kind: fc.constantFrom(...LOOP_KINDS),
        pace: fc.constantFrom(...PACES),
        reach: fc.constantFrom(80, 160, 320),
        heading: fc.constantFrom(0, 45, 270),
        phase: whole(0, 479).map((n) => n * 10),
      }),
    ),
  }),
  { selector: (each) => each.id, maxLength: 8 },
);
