// Makes the README's moving picture: bots play three campaign levels, and the built page shows
// their replays. Run it after `npm run build`. It needs Chromium and ffmpeg.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { findHeadlessChromium } from './needs.js';

const PICTURE = 'docs/pictures/play.webp';
const SCENES = [
  { level: 5, fromSecond: 13 },
  { level: 24, fromSecond: 22 },
  { level: 55, fromSecond: 14 },
];
const SECONDS = 4.5;
/** Two of the 16 ms frames that Playwright's clock gives. */
const FRAME_MS = 32;
const SCENE_WIDTH = 256;
const TICKS_PER_SECOND = 120;

async function filmScene(browser, address, folder, { level, fromSecond }) {
  const replay = join(folder, `${level}.carom`);
  const simulate = ['simulate', 'bricks/campaign', '--level', `${level}`, '--record', replay];
  execFileSync(process.execPath, ['dist/cli.js', ...simulate]);

  const viewport = { width: 600, height: 860 };
  const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
  await page.clock.install({ time: 0 });
  await page.goto(address);
  await page.getByLabel('Open a replay').setInputFiles(replay);
  await page.getByText('verified').waitFor();
  // With the clock in our hands, a slow machine drops no frame.
  await page.clock.pauseAt(3_600_000);
  await page.getByLabel('Position').fill(`${fromSecond * TICKS_PER_SECOND}`);
  const play = page.getByRole('button', { name: 'Play', exact: true });
  if (await play.isVisible()) await play.click();

  const field = page.locator('[data-phase] canvas');
  for (let frame = 0; frame * FRAME_MS < SECONDS * 1000; frame++) {
    await page.clock.runFor(FRAME_MS);
    const png = await field.evaluate((canvas) => canvas.toDataURL().split(',')[1]);
    writeFileSync(join(folder, `${level}-${frame}.png`), png, 'base64');
  }
  await page.close();
}

function encode(folder) {
  const inputs = SCENES.flatMap(({ level }) => [
    ...['-framerate', `${1000 / FRAME_MS}`],
    ...['-i', join(folder, `${level}-%d.png`)],
  ]);
  const sideBySide = `hstack=${SCENES.length},scale=${SCENES.length * SCENE_WIDTH}:-2:flags=lanczos`;
  const webp = ['-codec:v', 'libwebp_anim', '-quality', '48', '-loop', '0'];
  const quietly = ['-y', '-loglevel', 'error'];
  execFileSync('ffmpeg', [...quietly, ...inputs, '-filter_complex', sideBySide, ...webp, PICTURE]);
}

const folder = mkdtempSync(join(tmpdir(), 'carom-film-'));
const port = Number(process.env.CAROM_TEST_PORT ?? 0);
const server = await preview({ preview: { host: '127.0.0.1', port } });
const browser = await chromium.launch({
  executablePath: findHeadlessChromium(),
  args: ['--disable-gpu'],
});
try {
  const [address] = server.resolvedUrls.local;
  for (const scene of SCENES) await filmScene(browser, address, folder, scene);
  encode(folder);
  console.log(`Wrote ${PICTURE}.`);
} finally {
  await browser.close();
  await server.close();
  rmSync(folder, { recursive: true });
}
