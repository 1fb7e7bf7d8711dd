import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import { seeded } from '../src/engine/random.ts';
import { House } from '../tests/browser/support/house.ts';
import { button, callNumber, startGame } from '../tests/browser/support/imagine.ts';
import { LAUNCH, TEST_HOST } from '../tests/browser/support/launch.ts';
import { cardOn, drawn, fingersOn, onStage } from '../tests/browser/support/stage.ts';
import { TestServer } from '../tests/support/server.ts';

/** Each way between a phone and the server, so a frame takes 200 ± 80 ms from presenter to watcher. */
const [DELAY_MS, JITTER_MS] = [100, 40];
const STALL_MS = 3000;
const WATCH_MS = 5000;

const random = seeded(1);
let stalledUntil = 0;

/** Late but in order, as TCP is. */
function delay(from: Socket, to: Socket): void {
  let queue: Promise<unknown> = Promise.resolve();
  from.setNoDelay().on('data', (bytes) => {
    const due = Math.max(performance.now() + DELAY_MS + (random() * 2 - 1) * JITTER_MS, stalledUntil);
    queue = queue.then(() => due > performance.now() && sleep(due - performance.now())).then(() => to.write(bytes));
  });
  from.on('error', () => to.destroy()).on('close', () => queue.then(() => to.destroy()));
}

/** The distance that the card moves in each animation frame, in pixels. */
function steps(page: Page): Promise<number[]> {
  return cardOn(page, 'disc').evaluate(async (card, ms) => {
    const places: DOMRect[] = [];
    for (const end = performance.now() + ms; performance.now() < end; await new Promise(requestAnimationFrame)) {
      places.push(card.getBoundingClientRect());
    }
    return places.slice(1).map(({ x, y }, n) => Math.hypot(x - (places[n]?.x ?? 0), y - (places[n]?.y ?? 0)));
  }, WATCH_MS);
}

async function untilAt(page: Page, x: number): Promise<number> {
  const start = performance.now();
  while (Math.abs(((await drawn(page)).disc?.x ?? 0) - x) > 10) {
    if (performance.now() - start > 20_000) throw new Error('the card never arrived');
  }
  return Math.round(performance.now() - start);
}

const browser = await chromium.launch(LAUNCH);
const house = new House(browser, await TestServer.start());
const link = createServer((phone) => {
  const server = connect(house.server.port, '127.0.0.1');
  delay(phone, server);
  delay(server, phone);
});
try {
  await once(link.listen(0, '127.0.0.1'), 'listening');
  const baseURL = `http://${TEST_HOST}:${(link.address() as AddressInfo).port}`;
  const { pages } = await house.party(['阿杰', '小雨'], 'phone', { baseURL });
  const [presenter, watcher] = pages as [Page, Page];
  await startGame(presenter, '阿杰', '不计时');
  await callNumber(pages, presenter);
  await button(presenter, '就演这个').click();
  const fingers = await fingersOn(presenter);
  await fingers.place('disc', 500, 500);
  const [left, middle, right] = await Promise.all([200, 500, 800].map((x) => onStage(presenter, x, 500)));

  await fingers.down(0, middle);
  const circling = setInterval(() => {
    const angle = performance.now() / 400;
    fingers.move({ 0: { x: middle.x + 90 * Math.cos(angle), y: middle.y + 90 * Math.sin(angle) } }, 1);
  }, 1000 / 60);
  await sleep(3000);
  const moves = (await steps(watcher)).sort((a, b) => a - b);
  clearInterval(circling);
  const median = moves[moves.length >> 1] ?? 0;
  const still = moves.filter((step) => step === 0).length;
  console.log(
    `Watcher: still in ${still} of ${moves.length} frames; longest step ${((moves.at(-1) ?? 0) / median).toFixed(1)}× the median`,
  );

  await fingers.move({ 0: left }, 1);
  console.log(`A move shows after ${await untilAt(presenter, 200)} ms for the presenter`);
  await untilAt(watcher, 200);
  stalledUntil = performance.now() + STALL_MS;
  for (let x = left.x; x < right.x; x += 2) await fingers.move({ 0: { x, y: left.y } }, 1);
  await fingers.move({ 0: right }, 1);
  await sleep(Math.max(0, stalledUntil - performance.now()));
  console.log(`After a stall of ${STALL_MS} ms, the watcher is at the present in ${await untilAt(watcher, 800)} ms`);
} finally {
  await house.close();
  await browser.close();
  link.close();
}
