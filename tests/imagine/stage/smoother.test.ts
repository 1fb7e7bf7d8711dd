import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { keyFrame } from '../../../src/games/imagine/stage/frames.ts';
import { Sender } from '../../../src/games/imagine/stage/sender.ts';
import { Smoother } from '../../../src/games/imagine/stage/smoother.ts';
import { card, NOON } from './scenes.ts';

const FRAME = 1000 / 60;
/** Stage units a millisecond. */
const SPEED = 0.1;

/** A card crosses the stage at a steady speed, and is watched over a link that keeps frames in order. */
function watch(transit, { skew = 0, length = 14_000 } = {}) {
  const noise = fc.sample(fc.noBias(fc.integer({ min: 0, max: 1000 })), { seed: 5, numRuns: 1000 });
  const link = [];
  let now = 0;
  const sender = new Sender((frame) => {
    const delay = transit(now, noise.pop() / 1000);
    if (delay !== null) link.push({ frame, due: now + delay });
  });
  const smoother = new Smoother();
  const seen = [];
  for (; now < length; now += FRAME) {
    sender.tick([card('bird', now * SPEED, 500)], NOON + now);
    while (link[0]?.due <= now) smoother.receive(link.shift().frame, NOON + now + skew);
    const shown = (smoother.show(NOON + now + skew).scene[0]?.x ?? 0) / SPEED;
    seen.push({ now, lag: now - shown, pace: (shown - (seen.at(-1)?.shown ?? 0)) / FRAME, shown });
  }
  return (from, to = length) => {
    const part = seen.filter((each) => each.now >= from && each.now < to);
    const paces = part.map((each) => each.pace);
    return { lag: Math.max(...part.map((each) => each.lag)), slowest: Math.min(...paces), fastest: Math.max(...paces) };
  };
}

function expectSmooth({ slowest, fastest }) {
  expect(slowest).toBeGreaterThan(0.5);
  expect(fastest).toBeLessThan(1.6);
}

describe('a watcher', () => {
  it.each([
    ['a quick link', () => 5, {}, 100],
    ['200 ms with 80 ms of jitter either way', (_, noise) => 120 + 160 * noise, {}, 380],
    ['the same with a clock five minutes out', (_, noise) => 120 + 160 * noise, { skew: -300_000 }, 380],
  ])('sees smooth motion on %s', (_, transit, options, mostLag) => {
    const seen = watch(transit, options)(2000);
    expectSmooth(seen);
    expect(seen.lag).toBeLessThan(mostLag);
  });

  it.each([
    ['holds frames back', (now) => Math.max(200, now > 4000 ? 7200 - now : 0)],
    ['drops frames', (now) => (now > 4000 && now < 7000 ? null : 200)],
  ])('jumps to the present after a stall that %s', (_, transit) => {
    const seen = watch(transit);
    expect(seen(7000, 7100).lag).toBeGreaterThan(2900);
    expect(seen(7350).lag).toBeLessThan(300);
    expectSmooth(seen(7400));
  });

  it('closes up again once the jitter has passed', () => {
    const seen = watch((now, noise) => 20 + (now < 4000 ? 250 * noise : 0));
    expect(seen(3000, 4000).lag).toBeGreaterThan(250);
    expect(seen(11_000).lag).toBeLessThan(120);
    expectSmooth(seen(2000));
  });

  it('settles on a link that has become slow for good', () => {
    expectSmooth(watch((now) => (now < 3000 ? 20 : 1500))(7000));
  });

  it('shows a latecomer the stage at once, and follows a presenter whose clock went back', () => {
    const smoother = new Smoother();
    smoother.receive(keyFrame({ time: NOON - 50_000, scene: [card('bird', 1, 1)] }), NOON);
    expect(smoother.show(NOON).scene).toEqual([card('bird', 1, 1)]);
    smoother.receive(keyFrame({ time: NOON - 90_000, scene: [card('ring', 1, 1)] }), NOON);
    expect(smoother.show(NOON).scene).toEqual([card('ring', 1, 1)]);
  });
});
