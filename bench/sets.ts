// Reading and importing LBreakout's sets, and the length of a level's link.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { readLevelFile, toLevelLink } from '../dist/catalogue/level-sets.js';
import { readSets } from '../test/games/bricks/debian-sets.js';
import { ADDRESS, withBrowser } from './browser.js';
import { createTable } from './table.js';
import { median } from './timing.js';

const LINK_START = 'http://127.0.0.1:22766/#/level/';

/** Each copy differs by its last blank lines, so that none is known for a repeat. */
function copiesOf(count: number) {
  return Array.from({ length: count }, (_, copy) =>
    readSets().map(({ name, bytes }) => ({
      name: `${name}-${copy}`,
      bytes: Buffer.concat([bytes, Buffer.alloc(copy, '\n')]),
    })),
  ).flat();
}

function timeReading(copies: number): number {
  const files = copiesOf(copies);
  const start = performance.now();
  for (const file of files) readLevelFile(file);
  return performance.now() - start;
}

async function timeImport(browser: Browser, copies: number) {
  const folder = mkdtempSync(join(tmpdir(), 'carom-bench-'));
  const files = copiesOf(copies);
  for (const { name, bytes } of files) writeFileSync(join(folder, name), bytes);
  const page = await browser.newPage();
  await page.goto(`${ADDRESS}#/sets`);
  await page.getByText('this device: 0').waitFor();
  // The loader names functions with a helper that the page lacks, so this is text.
  const measuring = page.evaluate(`new Promise((done) => addEventListener('change', () => {
    const start = performance.now();
    let [last, gap] = [start, 0];
    (function frame() {
      const now = performance.now();
      [gap, last] = [Math.max(gap, now - last), now];
      if (document.querySelector('.card canvas')) done({ ms: now - start, gap });
      else requestAnimationFrame(frame);
    })();
  }, true))`);
  await page.getByLabel('Add a folder').setInputFiles(folder);
  const measured = await measuring;
  await page.getByText(`Read ${files.length} of ${files.length}`).waitFor();
  await page.close();
  rmSync(folder, { recursive: true });
  return measured as { ms: number; gap: number };
}

/** Returns whether every target was met. */
export async function benchSets(): Promise<boolean> {
  const table = createTable('Level sets');
  const cold = timeReading(1);
  const [once, tenfold] = [1, 10].map((copies) => median([0, 1, 2].map(() => timeReading(copies))));
  table.row('reading 113 sets, cold and warm', `${Math.round(cold)} and ${Math.round(once)} ms`, [
    'under 1 s',
    cold < 1000,
  ]);
  table.row('reading 1,130', `${(tenfold / once).toFixed(1)} times as long`, [
    'under 12',
    tenfold < 12 * once,
  ]);
  await withBrowser(async (browser) => {
    const [few, many] = [await timeImport(browser, 1), await timeImport(browser, 10)];
    table.row(
      'importing 113',
      `${Math.round(few.ms)} ms; longest frame ${Math.round(few.gap)} ms`,
      ['no frame over 200 ms', few.gap < 200],
    );
    const figure = `${(many.ms / few.ms).toFixed(1)} times as long; longest frame ${Math.round(many.gap)} ms`;
    table.row('importing 1,130', figure, [
      'under 12; no frame over 200 ms',
      many.ms < 12 * few.ms && many.gap < 200,
    ]);
  });
  const campaign = {
    name: '',
    bytes: readFileSync(new URL('../levels/campaign.txt', import.meta.url)),
  };
  for (const [what, files] of [
    ['campaign', [campaign]],
    ['LBreakout', readSets()],
  ] as const) {
    const lengths = files
      .map((file) => readLevelFile(file))
      .flatMap((set) =>
        set.levels.map(
          (level) => LINK_START.length + toLevelLink({ ...set, levels: [level] }).length,
        ),
      );
    const share = Math.round(
      (100 * lengths.filter((length) => length < 300).length) / lengths.length,
    );
    table.row(
      `a link to a ${what} level`,
      `median ${median(lengths)} characters; ${share}% under 300`,
      ['a median under 300', median(lengths) < 300],
    );
  }
  return table.metAll;
}
