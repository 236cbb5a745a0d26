// The page takes two quick clicks on one spot, across a change of screen, for a double click, and
// drops the second. Playwright is quicker than any hand, so here such a click waits its turn.
// A test of double presses has `dblclick`, `page.mouse` and `page.touchscreen`, which never wait.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from '@playwright/test';

/** A little over the limits in press-filter.ts. */
const DOUBLE_MS = 420;
const DOUBLE_PIXELS = { click: 12, check: 12, tap: 42 };

const lastClicks = new WeakMap<Page, { x: number; y: number; timeMs: number }>();
let isInstalled = false;

async function clickSingly(locator: Locator, pixels: number, click: () => Promise<void>) {
  const page = locator.page();
  const box = await locator.boundingBox();
  const [x, y] = box ? [box.x + box.width / 2, box.y + box.height / 2] : [NaN, NaN];
  // Where it must first be shown or scrolled to, it could be anywhere.
  const place = y > 0 && y < page.viewportSize().height ? { x, y } : { x: NaN, y: NaN };
  const last = lastClicks.get(page);
  const isApart = !last || Math.hypot(place.x - last.x, place.y - last.y) > pixels;
  if (!isApart) await sleep(Math.max(0, last.timeMs + DOUBLE_MS - performance.now()));
  await click();
  lastClicks.set(page, { ...place, timeMs: performance.now() });
}

/** Applies to every page from then on. Playwright has no setting for it, nor a class to import. */
export function keepClicksSingle(page: Page) {
  if (isInstalled) return;
  isInstalled = true;
  const locators = Object.getPrototypeOf(page.locator('body'));
  for (const [name, pixels] of Object.entries(DOUBLE_PIXELS)) {
    const act = locators[name];
    locators[name] = function (options) {
      return clickSingly(this, pixels, () => act.call(this, options));
    };
  }
}
