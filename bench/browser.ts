// The built page, served by the real command, in Chromium.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { chromium, type Browser, type Page } from '@playwright/test';
import { findChromium } from '../scripts/needs.js';

const PORT = '22768';
export const ADDRESS = `http://127.0.0.1:${PORT}/`;

export async function withBrowser<Result>(
  job: (browser: Browser) => Promise<Result>,
): Promise<Result> {
  const command = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
  const server = spawn(process.execPath, [command, 'play', '--port', PORT]);
  await once(server.stdout, 'data');
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    return await job(browser);
  } finally {
    await browser.close();
    server.kill();
  }
}

export function countFrames(page: Page, ms: number): Promise<{ frames: number; fps: number }> {
  return page.evaluate(`new Promise((done) => {
    let [frames, start] = [0];
    requestAnimationFrame(function frame(now) {
      start ??= now;
      if (now - start >= ${ms}) done({ frames, fps: (1000 * frames) / (now - start) });
      else frames++, requestAnimationFrame(frame);
    });
  })`);
}
