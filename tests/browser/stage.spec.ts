import type { Page } from '@playwright/test';
import { expectAccessible } from './support/checks.ts';
import { expect, test } from './support/house.ts';
import { about, cardOn, drawn, fingersOn, inTray, middleOf, onStage, stageOf } from './support/stage.ts';

const tool = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const expectDrawn = (page: Page, cards) => expect.poll(() => drawn(page)).toMatchObject(cards);

test('two fingers pinch one card or drag two, and the page holds still', async ({ house }) => {
  const page = await house.open('/imagine/studio', 'small');
  const fingers = await fingersOn(page);
  const at = (x: number, y: number) => onStage(page, x, y);
  await fingers.place('slab', 750, 750);
  await fingers.place('disc', 300, 300);

  await fingers.down(1, await at(220, 300));
  await fingers.down(2, await at(380, 300));
  await fingers.move({ 1: await at(300, 180), 2: await at(300, 420) });
  await expectDrawn(page, {
    disc: { x: about(300), y: about(300), top: about(480, 15), angle: about(90), shadow: true },
  });
  await fingers.up(1);
  await fingers.up(2);

  await fingers.down(1, await at(300, 300));
  await fingers.down(2, await at(750, 750));
  await fingers.move({ 1: await at(300, 700), 2: await at(750, 300) });
  await fingers.up(1);
  await fingers.move({ 2: await at(750, 200) });
  await expectDrawn(page, { disc: { y: about(700), shadow: false }, slab: { y: about(200), shadow: true } });
  await fingers.cancel();
  await expectDrawn(page, { slab: { y: about(200), shadow: false } });

  // A second finger works the tray and the buttons while the first still holds a card.
  await fingers.down(1, await at(750, 200));
  await fingers.move({ 1: await at(800, 250) });
  await fingers.tap(await middleOf(tool(page, '右转')));
  await fingers.tap(await middleOf(await inTray(page, 'drop')));
  await expect(cardOn(page, 'drop')).toBeVisible();
  await fingers.up(1);
  await expectDrawn(page, { slab: { x: about(800), y: about(250), top: about(320), angle: 15 } });

  await fingers.drag(await at(300, 700), await middleOf(page.locator('[data-tray="star"]')));
  await expect(cardOn(page, 'disc')).toHaveCount(0);
  expect(await page.evaluate(() => [scrollX, scrollY, visualViewport!.scale])).toEqual([0, 0, 1]);
  await expect(page).toHaveURL(/studio$/);
});

test('one finger is enough: taps find the ink, and knobs and buttons do the rest', async ({ house }) => {
  const page = await house.open('/imagine/studio', 'small');
  const fingers = await fingersOn(page);
  const at = (x: number, y: number) => onStage(page, x, y);
  const chosen = stageOf(page).locator('[data-chosen]');
  await fingers.place('disc', 380, 380);
  await fingers.tap(await middleOf(await inTray(page, 'line')));
  await expect(page.locator('[data-tray="line"]')).toHaveAccessibleName('直线（已在舞台上）');
  await expectDrawn(page, { line: { x: 230, y: 500 } });
  await fingers.drag(await at(150, 500), await at(420, 500));

  // The line's clear corner lies over the disc.
  await fingers.tap(await at(370, 370));
  await expect(chosen).toHaveAttribute('data-card', 'disc');
  await fingers.tap(await at(900, 900));
  await expect(chosen).toHaveCount(0);
  await fingers.tap(await at(600, 545));
  await expect(chosen).toHaveAttribute('data-card', 'line');

  const knob = (name: string) => middleOf(page.locator(`[data-handle="${name}"]`));
  await fingers.drag(await knob('size'), await at(731, 731));
  await expectDrawn(page, { line: { x: about(500), top: about(480, 15), angle: 0 } });
  await fingers.drag(await knob('turn'), await at(800, 500));
  await expectDrawn(page, { line: { top: about(480, 15), angle: about(45, 3) } });

  for (const name of ['撤销', '撤销', '放大', '翻面', '置底']) await tool(page, name).tap();
  await expectDrawn(page, { line: { top: 384, angle: 180, order: 0 }, disc: { order: 1 } });
  await expectAccessible(page, 'stage-small');
  await tool(page, '清空').tap();
  await expect.poll(() => drawn(page)).toEqual({});
  await tool(page, '撤销').tap();
  await expectDrawn(page, { line: { top: 384 }, disc: { x: about(380) } });

  await fingers.tap(await at(380, 380));
  await tool(page, '花样').tap();
  await tool(page, '来回').tap();
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '150%'));
  await expectAccessible(page, 'stage-tricks-large-text');
  for (const button of await page.locator('main fieldset fieldset button').all()) {
    await expect(button).toBeInViewport({ ratio: 0.99 });
    const { width, height } = (await button.boundingBox())!;
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }
});

test('a mouse, a wheel and a keyboard work the stage on a laptop', async ({ house }) => {
  const page = await house.open('/imagine/studio', 'laptop', { locale: 'en' });
  const glide = async ({ x, y }) => page.mouse.move(x, y, { steps: 4 });
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await glide(await middleOf(await inTray(page, 'disc')));
  await page.mouse.down();
  await glide(await onStage(page, 200, 200));
  await page.mouse.up();
  await page.mouse.wheel(0, -100);
  await expectDrawn(page, { disc: { x: about(200), y: about(200), top: about(358) } });
  await page.keyboard.down('Shift');
  await page.mouse.wheel(0, 100);
  await expectDrawn(page, { disc: { angle: 15 } });
  await page.keyboard.up('Shift');

  await tool(page, 'bird').press('Enter');
  await press('ArrowRight', 'ArrowRight', 'Shift+ArrowDown', 'e', 'e', 'q', '+', 's');
  await expectDrawn(page, { bird: { x: 550, y: 505, top: 384, angle: 15, order: 0 } });
  await press('q', 'c', 'ArrowDown', 'Escape', 'g');
  await stageOf(page).getByRole('button', { name: 'disc' }).press('Enter');
  await press('Escape', 'ArrowDown');
  await expectDrawn(page, { bird: { y: 530, cover: { x: 62, y: 37 } }, disc: { y: about(225) } });
  await press('t');
  await expectDrawn(page, { bird: { shadow: true }, disc: { shadow: true } });
  await expectAccessible(page, 'stage-laptop');
  await press('Delete');
  await expect.poll(() => drawn(page)).toEqual({});
  await press('Control+z', 'z');
  await expectDrawn(page, { bird: { y: 530, shadow: false } });

  await tool(page, 'Finish').click();
  await tool(page, 'Pause').click();
  await page.getByRole('slider').press('Home');
  await expect(page.getByRole('img', { name: 'On the stage: disc', exact: true })).toBeVisible();
  await tool(page, 'Play').click();
  await expect(cardOn(page, 'bird')).toBeVisible();
  await expectAccessible(page, 'stage-replay');
});
