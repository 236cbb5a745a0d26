import { defineConfig } from '@playwright/test';
import { findHeadlessChromium } from './scripts/needs.js';

// Two checkouts can be tested at once, each from a port of its own.
const PORT = Number(process.env.CAROM_TEST_PORT ?? 22_767);
export const ROOMS_PORT = PORT - 2;

const inEngine = (engineName: string, testMatch = '*.spec.ts') => ({
  name: engineName,
  testDir: 'test/system/browsers',
  testMatch,
  timeout: 180_000,
  use: { engineName },
});

export default defineConfig({
  outputDir: 'test-results/browser',
  projects: [
    { name: 'arcade', testDir: 'e2e' },
    { name: 'system', testDir: 'test/system', testMatch: 'system/*.spec.ts' },
    // The rest of what Chromium does is in e2e/.
    inEngine('chromium', 'goldens.spec.ts'),
    inEngine('firefox'),
    // WebKitGTK now and then hangs as it starts, before it has opened any page.
    { ...inEngine('webkit'), retries: 1 },
  ],
  fullyParallel: true,
  // A test often waits, so two cores have room for three.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  forbidOnly: true,
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    // Each test would fetch the whole arcade. Those that are about it allow it.
    serviceWorkers: 'block',
    actionTimeout: 15_000,
    viewport: { width: 900, height: 700 },
    launchOptions: {
      executablePath: findHeadlessChromium(),
      args: [
        // By this name, as on a home network, a page is not a secure context.
        '--host-resolver-rules=MAP arcade.test 127.0.0.1',
        // Where there is no GPU, emulating one costs far more than drawing without it.
        '--disable-gpu',
      ],
    },
  },
  webServer: [
    { command: `node dist/cli.js play --no-open --port ${PORT}`, port: PORT },
    { command: `node dist/cli.js serve --port ${ROOMS_PORT}`, port: ROOMS_PORT },
  ],
});
