// The page on large inputs: how long each thing takes to show, and the frames that follow it.
import type { Page } from '@playwright/test';
import { ADDRESS, countFrames, withBrowser } from './browser.js';
import { withInputs } from './large-inputs.js';
import { createTable } from './table.js';

const PAINTED = 'new Promise((done) => requestAnimationFrame(() => setTimeout(done)))';

const click = (page: Page, name: string): Promise<void> =>
  page.locator(`button:text-is("${name}")`).dispatchEvent('click');
const phase = (page: Page, name: string): Promise<unknown> =>
  page.waitForSelector(`[data-phase=${name}]`);

async function ms(page: Page, job: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await job();
  await page.evaluate(PAINTED);
  return performance.now() - start;
}

async function open(page: Page, file: string): Promise<number> {
  await page.goto(`${ADDRESS}#/sets`);
  const input = await page.getByLabel('Add files').elementHandle();
  return ms(page, () => input.setInputFiles(file).then(() => phase(page, 'start')));
}

async function edit(page: Page): Promise<number> {
  const [, id] = /#\/set\/([\w-]+)/.exec(page.url());
  await page.goto(`${ADDRESS}#/`);
  return ms(page, () =>
    page.goto(`${ADDRESS}#/edit/${id}`).then(() => page.waitForSelector('[role=application]')),
  );
}

async function paint(page: Page): Promise<number> {
  await page.focus('[role=application]');
  const strokes = 10;
  const total = await ms(page, async () => {
    for (let stroke = 0; stroke < strokes; stroke++) {
      for (const key of ['ArrowRight', 'Delete']) await page.keyboard.press(key);
      await page.evaluate(PAINTED);
    }
  });
  return total / strokes;
}

async function rate(page: Page): Promise<number> {
  const { fps } = await countFrames(page, 3000);
  if (/paused|over/.test(await page.getAttribute('[data-phase]', 'data-phase')))
    throw new Error('the game stopped');
  return fps;
}

/** Returns whether every target was met. */
export async function benchLargePages(): Promise<boolean> {
  const figures = new Map<string, number[]>();
  const note = (name: string, figure: number): unknown =>
    figures.set(name, [...(figures.get(name) ?? []), figure]);
  await withInputs(({ wall, set }) =>
    withBrowser(async (browser) => {
      for (const scale of [1, 10]) {
        const page = await browser.newPage({
          viewport: { width: 1280, height: 800 },
          serviceWorkers: 'block',
        });
        note('open 1,000 bricks, ms', await open(page, wall(scale)));
        note('their start screen, frames a second', await rate(page));
        await click(page, 'Start');
        await page.keyboard.press('Enter');
        note('play them, frames a second', await rate(page));
        await page.keyboard.press('i');
        await page.keyboard.press('Enter');
        note('with the inspector, frames a second', await rate(page));
        note('open them in the editor, ms', await edit(page));
        note('paint one, ms', await paint(page));
        note('open 500 levels, ms', await open(page, set(scale)));
        note('their selector, ms', await ms(page, () => click(page, 'Level selector')));
        note('a step in it, ms', await ms(page, () => page.keyboard.press('ArrowRight')));
        note('open those in the editor, ms', await edit(page));
        note('paint a cell of one, ms', await paint(page));
        await page.goto(`${ADDRESS}#/play/bounce/box?balls=${1000 * scale}`);
        await click(page, 'Start');
        await page.keyboard.press('Enter');
        note('1,000 balls, frames a second', await rate(page));
        await page.close();
      }
    }),
  );
  const table = createTable('The page at one and ten times the size');
  for (const [name, [small, large]] of figures) {
    const mostMs = name.startsWith('open') ? 1000 : 100;
    table.row(
      name,
      `${small.toFixed(0)} and ${large.toFixed(0)}`,
      name.endsWith('ms') ? [`under ${mostMs}`, large < mostMs] : ['over 55', large > 55],
    );
  }
  return table.metAll;
}
