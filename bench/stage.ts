import { chromium, type Page } from '@playwright/test';
import { PICTOGRAM_GROUPS } from '../src/games/imagine/public/pictogram-ids.ts';
import type { Point } from '../src/games/imagine/stage/scene.ts';
import { House } from '../tests/browser/support/house.ts';
import { button, callNumber, startGame } from '../tests/browser/support/imagine.ts';
import { LAUNCH } from '../tests/browser/support/launch.ts';
import { drawn, fingersOn, onStage, stageOf } from '../tests/browser/support/stage.ts';
import { TestServer } from '../tests/support/server.ts';

const THROTTLING = 4;
const WARM_UP_MS = 1000;
const MEASURE_MS = 6000;
const TARGET_FPS = 55;

const MOVING = ['disc', 'slab', 'star', 'drop', 'heart'] as const;
const STILL = [...PICTOGRAM_GROUPS.people, ...PICTOGRAM_GROUPS.animals];
const SPOTS = MOVING.map((_, n) => ({ x: 160 + n * 170, y: n % 2 ? 300 : 700 }));

interface Result {
  readonly motion: string;
  readonly screen: string;
  readonly fps: number;
  readonly 'p95 frame (ms)': number;
}

async function frameTimes(page: Page, length: number): Promise<number[]> {
  return page.evaluate(async (ms) => {
    const times = [await new Promise(requestAnimationFrame)];
    while ((times.at(-1) ?? 0) - (times[0] ?? 0) < ms) times.push(await new Promise(requestAnimationFrame));
    return times;
  }, length);
}

async function setDrawing(page: Page, drawing: boolean): Promise<void> {
  await stageOf(page).evaluate(
    (stage, display) => {
      stage.querySelector<HTMLElement>('[role]')?.style.setProperty('display', display);
    },
    drawing ? 'block' : 'none',
  );
}

/** Players have a phone each, but these pages share one compositor. The other keeps playing, undrawn and unthrottled. */
async function measure(page: Page, other: Page, motion: string, screen: string): Promise<Result> {
  await setDrawing(other, false);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: THROTTLING });
  const before = await drawn(page);
  await frameTimes(page, WARM_UP_MS);
  const during = await drawn(page);
  const times = await frameTimes(page, MEASURE_MS);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await setDrawing(other, true);

  const looks = [before, during, await drawn(page)];
  const moved = Object.keys(before).filter((id) => new Set(looks.map((look) => JSON.stringify(look[id]))).size > 1);
  if (Object.keys(before).length !== STILL.length + MOVING.length || moved.length !== MOVING.length) {
    throw new Error(`The ${screen} drew ${Object.keys(before).length} cards, and ${moved.length} moved`);
  }
  const gaps = times.slice(1).map((time, n) => time - (times[n] ?? 0));
  const fps = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  const p95 = gaps.sort((a, b) => a - b)[Math.floor(gaps.length * 0.95)] ?? 0;
  return { motion, screen, fps: Number(fps.toFixed(1)), 'p95 frame (ms)': Number(p95.toFixed(1)) };
}

async function run(house: House): Promise<Result[]> {
  const { pages } = await house.party(['阿杰', '小雨']);
  const [presenter, watcher] = pages;
  if (!presenter || !watcher) throw new Error('The room is short of players');
  await startGame(presenter, '阿杰', '不计时');
  await callNumber(pages, presenter);
  await button(presenter, '就演这个').click();
  const fingers = await fingersOn(presenter);
  for (const [n, id] of STILL.entries()) await fingers.place(id, 140 + (n % 5) * 180, 200 + Math.floor(n / 5) * 300);
  const spots: Point[] = [];
  for (const [n, id] of MOVING.entries()) {
    const { x, y } = SPOTS[n] ?? { x: 0, y: 0 };
    await fingers.place(id, x, y);
    spots.push(await onStage(presenter, x, y));
  }
  const both = async (motion: string): Promise<Result[]> => [
    await measure(presenter, watcher, motion, 'presenter'),
    await measure(watcher, presenter, motion, 'watcher'),
  ];

  for (const [n, spot] of spots.entries()) await fingers.down(n, spot);
  // Like a real screen, it reports 60 times a second without waiting for the page.
  const reports: Promise<void>[] = [];
  const circling = setInterval(() => {
    const angle = performance.now() / 370;
    const to = spots.map(({ x, y }, n) => [n, { x: x + 35 * Math.cos(angle + n), y: y + 35 * Math.sin(angle + n) }]);
    reports.push(fingers.move(Object.fromEntries(to), 1));
  }, 1000 / 60);
  const dragged = await both('five fingers').finally(() => clearInterval(circling));
  await Promise.all(reports);
  await fingers.move({ ...spots }, 1);
  await fingers.cancel();

  for (const [n, id] of MOVING.entries()) {
    await presenter.locator(`[data-card="${id}"] button`).press('Enter');
    await presenter.keyboard.press('t');
    await presenter.keyboard.press(`${n + 1}`);
  }
  return [...dragged, ...(await both('five tilted loops'))];
}

const browser = await chromium.launch(LAUNCH);
const house = new House(browser, await TestServer.start());
try {
  const results = await run(house);
  console.table(results);
  const slowest = Math.min(...results.map((result) => result.fps));
  console.log(`Slowest: ${slowest} frames a second under ${THROTTLING}× throttling. The target is ${TARGET_FPS}.`);
} finally {
  await house.close();
  await browser.close();
}
