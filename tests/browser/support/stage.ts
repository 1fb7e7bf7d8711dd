import { expect, type Locator, type Page } from '@playwright/test';
import type { PictogramId } from '../../../src/games/imagine/public/pictogram-ids.ts';
import { type Point, STAGE } from '../../../src/games/imagine/stage/scene.ts';

export const stageOf = (page: Page): Locator => page.locator('[data-stage]:visible').first();
export const cardOn = (page: Page, id: PictogramId): Locator => stageOf(page).locator(`[data-card="${id}"]`);

export async function middleOf(locator: Locator): Promise<Point> {
  await expect(locator).toBeVisible();
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** From stage coordinates, 0 to 1000, to the page's. */
export async function onStage(page: Page, x: number, y: number): Promise<Point> {
  const box = (await stageOf(page).boundingBox())!;
  return { x: box.x + (x * box.width) / STAGE, y: box.y + (y * box.height) / STAGE };
}

/** A card's button, with its tab opened. */
export async function inTray(page: Page, id: PictogramId): Promise<Locator> {
  const button = page.locator(`[data-tray="${id}"]`);
  await expect(page.locator('[data-tray], [data-tab]').first()).toBeVisible();
  if (!(await button.isVisible())) await page.locator(`[data-tab~="${id}"]`).click();
  return button;
}

/** Real touches, sent through Chromium's input pipeline. Fingers are numbered, and points are the page's. */
export async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const touching = new Map<number, Point>();
  const send = (type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', points: Iterable<[number, Point]>) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: [...points].map(([id, at]) => ({ id, ...at })) });

  const fingers = {
    async down(finger: number, at: Point) {
      touching.set(finger, at);
      await send('touchStart', touching);
    },
    /** Moves the given fingers together, in a few steps. */
    async move(to: Record<number, Point>, steps = 4) {
      const from = new Map(touching);
      for (let step = 1; step <= steps; step++) {
        for (const [finger, end] of Object.entries(to)) {
          const { x, y } = from.get(Number(finger))!;
          touching.set(Number(finger), { x: x + ((end.x - x) * step) / steps, y: y + ((end.y - y) * step) / steps });
        }
        await send('touchMove', touching);
      }
    },
    async up(finger: number) {
      const at = touching.get(finger)!;
      touching.delete(finger);
      await send('touchEnd', [[finger, at]]);
    },
    /** Cancels every finger that is still down, as an incoming call would. */
    async cancel() {
      touching.clear();
      await send('touchCancel', []);
    },
    async tap(at: Point) {
      await fingers.down(9, at);
      await fingers.up(9);
    },
    async drag(from: Point, to: Point) {
      await fingers.down(9, from);
      await fingers.move({ 9: to });
      await fingers.up(9);
    },
    /** Drags a card from the tray to a place in stage coordinates. */
    async place(id: PictogramId, x: number, y: number) {
      await fingers.drag(await middleOf(await inTray(page, id)), await onStage(page, x, y));
      await expect(cardOn(page, id)).toBeVisible();
    },
  };
  return fingers;
}

/** What a screen really draws, read from its styles: each card in stage coordinates, rounded. */
export function drawn(page: Page) {
  return stageOf(page).evaluate((stage, units) => {
    const cards = [...stage.querySelectorAll<HTMLElement>('[data-card]')].map((card) => {
      const style = getComputedStyle(card);
      const matrix = new DOMMatrix(style.transform);
      const [topLeft, topRight, bottomLeft, bottomRight, middle] = [
        [0, 0],
        [1, 0],
        [0, 1],
        [1, 1],
        [0.5, 0.5],
      ].map(([u, v]) => {
        const { x, y, w } = matrix.transformPoint({ x: u * card.offsetWidth, y: v * card.offsetHeight });
        return { x: ((x / w) * units) / stage.clientWidth, y: ((y / w) * units) / stage.clientWidth };
      });
      const finger = card
        .querySelector<SVGGElement>('[data-cover][display="inline"]')
        ?.transform.baseVal.getItem(0).matrix;
      const shadow = stage.querySelector(`[data-shadow="${card.dataset.card}"]`)!;
      const look = {
        x: Math.round(middle.x),
        y: Math.round(middle.y),
        top: Math.round(Math.hypot(topRight.x - topLeft.x, topRight.y - topLeft.y)),
        bottom: Math.round(Math.hypot(bottomRight.x - bottomLeft.x, bottomRight.y - bottomLeft.y)),
        angle: Math.round((Math.atan2(topRight.y - topLeft.y, topRight.x - topLeft.x) * 180) / Math.PI) + 0,
        order: (Number(style.zIndex) - 1) / 2,
        cover: finger ? { x: Math.round(finger.e), y: Math.round(finger.f) } : null,
        shadow: getComputedStyle(shadow).display !== 'none',
      };
      return [card.dataset.card, look] as const;
    });
    return Object.fromEntries(cards);
  }, STAGE);
}

/** Matches a number to within a few stage units, which is about a pixel on a phone. */
export function about(expected: number, within = 5) {
  return expect.closeTo(expected, -Math.log10(2 * within));
}
