// What the browser tests share. They know only what a player does: the keys, and the screen.
import { test as base, expect, type Page } from '@playwright/test';
import { CATALOGUE } from '../dist/catalogue/catalogue.js';
import { keepClicksSingle } from './single-clicks.js';

export { expect };

/** Any uncaught error in the page fails the test. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    keepClicksSingle(page);
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const PIBREAKER = '#/play/bricks/pibreaker';

export const ADDRESSES = CATALOGUE.flatMap(({ game, ruleSets }) =>
  ruleSets.map(({ rules }) => `#/play/${game}/${rules}`),
);

export function expectPhase(page: Page, phase: string) {
  return expect(page.locator('[data-phase]')).toHaveAttribute('data-phase', phase);
}

export function phaseOf(page: Page) {
  return page.locator('[data-phase]').getAttribute('data-phase');
}

/** Opens a game with the page's clock in the test's hands, so a busy machine changes nothing. */
export async function openGame(page: Page, address = PIBREAKER) {
  await page.clock.install({ time: 0 });
  await page.goto(address);
  await expectPhase(page, 'start');
  await page.clock.pauseAt(3_600_000);
}

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await page.clock.runFor(48);
  }
}

export async function hold(page: Page, key: string, ms: number) {
  await page.keyboard.down(key);
  await page.clock.runFor(ms);
  await page.keyboard.up(key);
  await page.clock.runFor(48);
}

/** Lets time pass at ten frames a second. A game plays the same ticks, with far less to draw. */
export async function passTime(page: Page, ms: number) {
  await page.evaluate((ms) => {
    const SLOW_FRAME_MS = 96;
    const usual = requestAnimationFrame;
    const end = performance.now() + ms;
    setTimeout(() => (window.requestAnimationFrame = usual), ms);
    window.requestAnimationFrame = (frame) =>
      performance.now() + SLOW_FRAME_MS > end
        ? usual(frame)
        : setTimeout(() => frame(performance.now()), SLOW_FRAME_MS);
  }, ms);
  await page.clock.runFor(ms);
}

/** Lets time pass until the phase comes, and a menu that ends play has begun to take presses. */
export async function runUntil(page: Page, phase: string, seconds = 30) {
  for (let waited = 0; waited < seconds && (await phaseOf(page)) !== phase; waited += 0.5) {
    await passTime(page, 500);
  }
  await expectPhase(page, phase);
  if (phase === 'over' || phase === 'paused') await passTime(page, 500);
}

export interface Search {
  /** The field's width, which gives the scale. */
  field: number;
  /** Left, top, width, height, in field units. */
  region: number[];
  colour: number[];
}

/** The bounds of one colour on the canvas, in field units, or null. */
export function findColour(page: Page, search: Search) {
  return page
    .locator('[data-phase] canvas')
    .evaluate((canvas: HTMLCanvasElement, { field, region, colour }) => {
      const scale = canvas.width / field;
      const [left, top, width, height] = region.map((value) => Math.round(value * scale));
      const { data } = canvas.getContext('2d').getImageData(left, top, width, height);
      let [x0, y0, x1, y1] = [Infinity, Infinity, -1, -1];
      for (let pixel = 0; pixel < width * height; pixel++) {
        const at = 4 * pixel;
        if (data[at] !== colour[0] || data[at + 1] !== colour[1] || data[at + 2] !== colour[2])
          continue;
        const [x, y] = [pixel % width, Math.floor(pixel / width)];
        [x0, y0, x1, y1] = [
          Math.min(x0, x),
          Math.min(y0, y),
          Math.max(x1, x + 1),
          Math.max(y1, y + 1),
        ];
      }
      if (x1 < 0) return null;
      return {
        x: (left + (x0 + x1) / 2) / scale,
        y: (top + (y0 + y1) / 2) / scale,
        width: (x1 - x0) / scale,
        height: (y1 - y0) / scale,
      };
    }, search);
}

export const findPaddle = (page: Page) =>
  findColour(page, { field: 240, region: [0, 316, 240, 3], colour: [242, 245, 255] });
export const findBall = (page: Page) =>
  findColour(page, { field: 240, region: [0, 90, 240, 225], colour: [255, 255, 255] });

/** The score as a screen reader hears it. */
export async function scoreOf(page: Page) {
  const label = await page.locator('[data-phase] canvas').getAttribute('aria-label');
  return /score (.*)/.exec(label)?.[1];
}

/** Where on the page a point of the field is. */
export async function onPage(page: Page, x: number, y: number, field = 240) {
  const box = await page.locator('[data-phase] canvas').boundingBox();
  return { x: box.x + (x * box.width) / field, y: box.y + (y * box.width) / field };
}

/** Level 4, left alone, scores one point and loses the ball. */
export async function scoreOnePoint(page: Page) {
  await press(page, 's', 'Enter', 's', 's', 's', 'Enter', 'Enter');
  await runUntil(page, 'over');
  await expect(page.getByText('Score 1', { exact: true })).toBeVisible();
}

/** Reads a saved record, having first written `value` if one is given. */
export function stored(page: Page, key: string, value?: unknown) {
  return page.evaluate(
    async ([key, value]) => {
      const done = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('carom'));
      const saves = database.transaction('saves', 'readwrite').objectStore('saves');
      if (value !== undefined) saves.put(value, key);
      return done(saves.get(key));
    },
    [key, value],
  );
}

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

export const card = (page: Page, title: string) =>
  page
    .getByRole('listitem')
    .filter({ has: page.getByRole('heading', { name: title, exact: true }) });

export const goldenOf = (address: string) =>
  `test/replays/golden/${address.split('/').slice(2).join('-')}.carom`;

export async function openReplay(page: Page, file: string) {
  await page.goto('');
  await page.getByLabel('Open a replay').setInputFiles(file);
  await expectPhase(page, 'replay');
}
