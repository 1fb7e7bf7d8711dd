// Remakes the README's pictures by playing the built product.
import { mkdirSync, writeFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { chromium, type Page } from '@playwright/test';
import { standard } from '../src/games/huashuo/rules/standard/game.ts';
import type { PictogramId } from '../src/games/imagine/public/pictogram-ids.ts';
import { button, expect, House } from '../tests/browser/support/house.ts';
import { ask, open, pass, play, seedWhere, setUp } from '../tests/browser/support/huashuo.ts';
import { guess, startGame } from '../tests/browser/support/imagine.ts';
import { LAUNCH } from '../tests/browser/support/launch.ts';
import { fingersOn } from '../tests/browser/support/stage.ts';
import { TestServer } from '../tests/support/server.ts';

const FOLDER = 'docs/screenshots';
const SHARP = { deviceScaleFactor: 1.5 };
const NAMES = ['阿杰', '小雨', '老周', '朵朵'];
const GAP = 24;
const SCENE: readonly (readonly [PictogramId, x: number, y: number, ...tools: string[]])[] = [
  ['house', 190, 810],
  ['tree', 820, 820],
  ['crescent', 790, 200],
  ['star', 200, 190, '缩小', '缩小'],
  ['cloud', 470, 640],
  ['robed', 500, 420, '右转', '放大'],
];

async function shot(page: Page): Promise<Buffer> {
  await page.evaluate(() =>
    Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())]),
  );
  return page.screenshot({ animations: 'disabled' });
}

async function save(name: string, shots: readonly Buffer[]): Promise<void> {
  const images = await Promise.all(shots.map((bytes) => loadImage(bytes)));
  const { width, height } = images[0] ?? { width: 0, height: 0 };
  const canvas = createCanvas(images.length * (width + GAP) - GAP, height);
  for (const [n, image] of images.entries()) canvas.getContext('2d').drawImage(image, n * (width + GAP), 0);
  writeFileSync(`${FOLDER}/${name}.webp`, await canvas.encode('webp', 85));
}

async function tale(house: House): Promise<Buffer> {
  const { code, pages } = await house.party(NAMES, 'phone', SHARP);
  const [host, listener] = pages as [Page, Page];
  const tv = await house.open(`/tv/${code}`, 'laptop', SHARP);
  await setUp(host, ['开口讲']);
  await button(host, '开始游戏').click();
  await open(host);
  await pass(host);
  let asker = host;
  for (const page of pages.slice(1)) {
    await ask(asker);
    await play(page, { spoken: true });
    await pass(page);
    asker = page;
  }
  await play(host, { spoken: true });
  const last = await play(host, { spoken: true });
  for (const page of [tv, listener]) await expect(page.getByText(last).first()).toBeVisible();
  await save('tv-huashuo', [await shot(tv)]);
  return shot(listener);
}

async function performance(house: House): Promise<Buffer> {
  const { code, pages } = await house.party(NAMES, 'phone', SHARP);
  const [presenter, first, second] = pages as [Page, Page, Page];
  const tv = await house.open(`/tv/${code}`, 'laptop', SHARP);
  await startGame(presenter, '阿杰', '无限想象');
  await presenter.getByRole('textbox', { name: '谜底' }).fill('嫦娥奔月');
  await presenter.getByRole('textbox', { name: '类别' }).fill('神话传说');
  await button(presenter, '定了，开始演').click();
  const fingers = await fingersOn(presenter);
  for (const [id, x, y, ...tools] of SCENE) {
    await fingers.place(id, x, y);
    for (const tool of tools) await button(presenter, tool).click();
  }
  await guess(first, '女巫送快递');
  await guess(second, '天女散花');
  await expect(tv.getByText('天女散花').first()).toBeVisible();
  await save('tv-imagine', [await shot(tv)]);
  return shot(presenter);
}

const browser = await chromium.launch(LAUNCH);
const seed = seedWhere(standard, NAMES.length, { telling: 'spoken' }, (table) => table.view('A').openings);
const house = new House(browser, await TestServer.start({ seed }));
try {
  mkdirSync(FOLDER, { recursive: true });
  const home = await house.open('/', 'phone', SHARP);
  await expect(button(home, '创建房间')).toBeVisible();
  const story = await tale(house);
  const stage = await performance(house);
  const book = await house.open('/huashuo/sample', 'phone', SHARP);
  await expect(book.getByText('全书完')).toBeAttached();
  await save('phones', [await shot(home), stage, story, await shot(book)]);
} finally {
  await house.close();
  await browser.close();
}
