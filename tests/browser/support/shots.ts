import { basename } from 'node:path';
import { type Page, test } from '@playwright/test';
import { SCREENS } from './house.ts';

/** Contrast is judged, and pictures are taken, at rest: not halfway through a fade. */
export const finishAnimations = (page: Page) =>
  page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (Number.isFinite(animation.effect?.getComputedTiming().endTime)) animation.finish();
    }
  });

let taken = 0;

/** Saves the page as it looks at each size of screen, under `folder/spec/`, and puts its own size back. */
export async function saveShots(page: Page, folder: string, name: string) {
  const { file, line } = test.info();
  test.setTimeout(test.info().timeout + 10_000);
  const stem = `${folder}/${basename(file, '.spec.ts')}/${line}-${`${++taken}`.padStart(3, '0')}-${name}`;
  const own = page.viewportSize()!;
  for (const [screen, { viewport }] of Object.entries(SCREENS)) {
    await page.setViewportSize(viewport);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await finishAnimations(page);
    await page.screenshot({ path: `${stem}.${screen}.png` });
  }
  await page.setViewportSize(own);
}
