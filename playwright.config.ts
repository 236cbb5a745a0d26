import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.js';

const PORT = 22_767;

export default defineConfig({
  outputDir: 'test-results/browser',
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  forbidOnly: true,
  use: {
    baseURL: `http://127.0.0.1:${PORT}/`,
    // Each test would fetch the whole arcade. Those that are about it allow it.
    serviceWorkers: 'block',
    actionTimeout: 15_000,
    viewport: { width: 900, height: 700 },
    launchOptions: { executablePath: findChromium() },
  },
  webServer: { command: `node dist/cli.js play --no-open --port ${PORT}`, port: PORT },
});
