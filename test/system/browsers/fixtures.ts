import { writeFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { lacks } from '../../../scripts/needs.js';
import type { Engine, Tab } from './tab.js';

// Their drivers are installed only by `npm run test:system`, so each is imported when it is used.
const LAUNCHERS: Record<string, () => Promise<Engine>> = {
  chromium: async () => (await import('./puppeteer-tab.js')).launchChromium(),
  firefox: async () => (await import('./puppeteer-tab.js')).launchFirefox(),
  webkit: async () => (await import('./webkit-tab.js')).launchWebKit(),
};

async function lendEngine(name: string, use: (engine?: Engine) => Promise<void>) {
  const engine = lacks(name) ? undefined : await LAUNCHERS[name]();
  await use(engine);
  await engine?.close();
}

/** Any error in the page fails the test. A picture of how it ended is kept. */
async function lendTab(engine: Engine | undefined, use: (tab: Tab) => Promise<void>, name: string) {
  test.skip(!engine);
  const tab = await engine.openTab();
  await use(tab);
  try {
    writeFileSync(test.info().outputPath(`${name}.png`), await tab.screenshot());
  } finally {
    await tab.close();
  }
  expect(tab.errors).toEqual([]);
}

/** `tab` is in the engine that the project names, and `chromiumTab` always in Chromium. */
export const test = base.extend({
  engineName: ['chromium', { option: true, scope: 'worker' }],
  engine: [({ engineName }, use) => lendEngine(engineName, use), { scope: 'worker' }],
  tab: ({ engine }, use) => lendTab(engine, use, 'end'),
  // eslint-disable-next-line no-empty-pattern -- Playwright reads this pattern
  chromiumTab: ({}, use) => lendEngine('chromium', (engine) => lendTab(engine, use, 'chromium')),
});
