// Firefox and Chromium, driven by Puppeteer, which works with Firefox as it is shipped.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findHeadlessChromium, findFirefox } from '../../../scripts/needs.js';
import { takeDownloadFrom, VIEWPORT, type Engine, type Tab } from './tab.js';

/**
 * Colyseus's client tries `eval`, and does without it. Firefox reports the refusal though it is
 * caught; one that was not caught would also be reported as an EvalError.
 */
const REFUSED_EVAL = /^Error: Content-Security-Policy: .* blocked a JavaScript eval/;

export const launchFirefox = () =>
  launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    // The tests need no host's name, so this keeps updates and telemetry off the network.
    extraPrefsFirefox: { 'network.dns.disabled': true },
  });

export const launchChromium = () =>
  launch({
    executablePath: findHeadlessChromium() ?? chromium.executablePath(),
    args: [
      '--disable-gpu',
      '--disable-component-update',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      // Chromium will not start as root with its sandbox.
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  });

async function launch(options): Promise<Engine> {
  const browser = await puppeteer.launch({
    ...options,
    defaultViewport: VIEWPORT,
    protocolTimeout: 30_000,
  });

  async function openTab(): Promise<Tab> {
    const downloadPath = mkdtempSync(join(tmpdir(), 'carom-downloads-'));
    const context = await browser.createBrowserContext({
      downloadBehavior: { policy: 'allow', downloadPath },
    });
    const page = await context.newPage();
    const errors: string[] = [];
    const find = (xpath: string) => page.waitForSelector(`xpath/${xpath}`);
    page.on('pageerror', (error) => REFUSED_EVAL.test(`${error}`) || errors.push(`${error}`));
    page.on('dialog', (dialog) => dialog.accept());
    return {
      errors,
      goto: (url) => page.goto(url),
      reload: () => page.reload(),
      evaluate: (script, argument) => page.evaluate(script, argument),
      click: async (xpath) => (await find(xpath)).click(),
      chooseFile: async (xpath, path) => (await find(xpath)).uploadFile(path),
      keyDown: (code) => page.keyboard.down(code),
      keyUp: (code) => page.keyboard.up(code),
      moveMouse: (x, y) => page.mouse.move(x, y),
      takeDownload: () => takeDownloadFrom(downloadPath),
      screenshot: () => page.screenshot(),
      async close() {
        await context.close();
        rmSync(downloadPath, { recursive: true });
      },
    };
  }

  return { openTab, close: () => browser.close() };
}
