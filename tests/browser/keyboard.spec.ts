import type { Locator, Page } from '@playwright/test';
import { seeded } from '../../src/engine/random.ts';
import standard from '../huashuo/standard.driver.ts';
import { table } from '../keepsakes/games.ts';
import { step } from '../support/autoplay.ts';
import { button, expect, test } from './support/house.ts';
import { composer, hand, sheet, story, titleOf } from './support/huashuo.ts';

const MOST_TABS = 90;

/** Tabs forwards to a control, which must show its focus, and presses Enter. Returns the number of Tabs. */
async function press(control: Locator) {
  const { keyboard } = control.page();
  await expect(control).toBeEnabled();
  let tabs = 0;
  for (; !(await control.evaluate((element) => element === document.activeElement)); tabs++) {
    expect(tabs).toBeLessThan(MOST_TABS);
    await keyboard.press('Tab');
  }
  await expect(control).toHaveCSS('outline-style', 'solid');
  await keyboard.press('Enter');
  return tabs;
}

const expectFocusKept = (page: Page) => expect(page.locator('main :focus, main:focus')).toHaveCount(1);

test('a story is opened, a question asked and a card played by keyboard alone', async ({ house }) => {
  const clients = await table(house.server.url, ['阿杰', '小雨', '老周'], { game: 'huashuo-standard' });
  const opener = clients.find((client) => client.view.openings)!;
  const page = await house.openAs(opener, 'laptop');

  await press(page.getByRole('list', { name: '挑一个开头' }).getByRole('button').first());
  await press(button(page, '话说……'));
  await expect(composer(page)).toBeVisible();
  await expectFocusKept(page);
  await press(button(page, '传扇'));
  await press(button(sheet(page), '主角是什么来历？'));
  await expect(button(page, '传扇')).toBeHidden();
  await expectFocusKept(page);

  const others = clients.filter((client) => client !== opener);
  const random = seeded(1);
  const telling = (view, random) =>
    standard.finishing(view, random).filter(({ type }) => type === 'play' || type === 'pass');
  while (opener.view.floor.seat !== opener.seat) await step(others, telling, random);
  const card = hand(page, '江湖').last();
  const title = await titleOf(card);
  await press(card);
  expect(await press(button(page, '打出'))).toBeLessThanOrEqual(5);
  await expect(composer(page)).toBeFocused();
  await page.keyboard.insertText(`他说起了${title}。`);
  await page.keyboard.press('Control+Enter');
  await expect(button(page, '传扇')).toBeHidden();
  await expect(story(page)).toContainText(`他说起了${title}。`);
  for (const client of clients) client.close();
});

test('a room is opened and a turn performed by keyboard alone', async ({ house }) => {
  const page = await house.open('/', 'laptop');
  await page.getByRole('textbox', { name: '昵称' }).pressSequentially('Mia');
  await press(button(page, '创建房间'));
  await press(button(page, '开始游戏'));
  await press(button(page, '就演这个'));
  await press(page.locator('[data-tray="runner"]'));
  await expect(page.locator('[data-stage] [data-card="runner"]')).toBeVisible();
  await press(button(page, '演完了，看回放'));
  await expect(page.getByRole('heading', { name: '你的表演' })).toBeVisible();
  await expectFocusKept(page);
  await press(button(page, '继续'));
  await expect(page.getByRole('heading', { name: '你的表演' })).toBeHidden();
});
