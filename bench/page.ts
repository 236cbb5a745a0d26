// The page in Chromium, beside the same scenes on Phaser.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Browser, Page } from '@playwright/test';
import { build } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { servePage } from '../dist/hosts/server/site.js';
import { ADDRESS, countFrames, withBrowser } from './browser.js';
import { createTable } from './table.js';
import { median } from './timing.js';

const SCENES = 'http://127.0.0.1:22769/';
const ROUNDS = 5;
/** Lighthouse's slow 4G. */
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};
/** Carom's canvas comes to 800×600 in this, under its bar and over its list of controls. */
const viewport = { width: 808, height: 700 };

// What runs in the page is text, since the loader names functions with a helper that the page lacks.
const FIRST_FRAME = `window.firstFrame = new Promise((done) => new MutationObserver(() => {
  if (document.querySelector('[data-phase]')) requestAnimationFrame(() => done(performance.now()));
}).observe(document, { subtree: true, attributeFilter: ['data-phase'] }))`;

async function serveScenes(): Promise<() => void> {
  const root = fileURLToPath(new URL('pages', import.meta.url));
  const outDir = mkdtempSync(join(tmpdir(), 'carom-bench-'));
  const input = ['carom', 'phaser'].map((name) => join(root, `${name}.html`));
  await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [compression()],
    build: { outDir, rolldownOptions: { input } },
  });
  const server = createServer(servePage(outDir));
  await once(server.listen(Number(new URL(SCENES).port), '127.0.0.1'), 'listening');
  return () => server.close(() => rmSync(outDir, { recursive: true }));
}

async function open(browser: Browser, script = FIRST_FRAME) {
  const page = await browser.newPage({ viewport });
  await page.addInitScript(script);
  const tools = await page.context().newCDPSession(page);
  await Promise.all([tools.send('Network.enable'), tools.send('Performance.enable')]);
  const metric = async (name: string): Promise<number> =>
    (await tools.send('Performance.getMetrics')).metrics.find((each) => each.name === name).value;
  return { page, tools, metric };
}

async function loadCold(browser: Browser, address: string, isSlow: boolean) {
  const { page, tools } = await open(browser);
  let bytes = 0;
  tools.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
  if (isSlow) {
    await tools.send('Network.emulateNetworkConditions', SLOW_4G);
    await tools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  }
  // A new browser process is still busy starting, which is no page's doing.
  await page.waitForTimeout(300);
  await page.goto(address);
  const ms = (await page.evaluate('firstFrame')) as number;
  await page.waitForTimeout(300);
  await page.close();
  return { ms, bytes };
}

async function play(browser: Browser, address: string) {
  const { page, metric } = await open(browser);
  await page.goto(address);
  await page.evaluate('firstFrame');
  await countFrames(page, 1500);
  const before = await metric('ThreadTime');
  const { frames, fps } = await countFrames(page, 3000);
  const ms = (1000 * ((await metric('ThreadTime')) - before)) / frames;
  if ((await page.getAttribute('[data-phase]', 'data-phase')) !== 'playing')
    throw new Error(`${address} stopped`);
  await page.close();
  return { ms, fps };
}

/** Interleaved. The first figure is Carom's, and the second that of Phaser's better renderer. */
async function sideBySide(
  addresses: string[],
  measure: (address: string) => Promise<number>,
): Promise<[number, number]> {
  const figures = addresses.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, address] of addresses.entries()) figures[index].push(await measure(address));
  const [own, ...peers] = figures.map(median);
  return [own, Math.min(...peers)];
}

/** Frames come only when `runFrames` is called, so half an hour takes seconds. */
const OWN_FRAMES = `{
  let [waiting, now] = [[], 0];
  window.requestAnimationFrame = (frame) => waiting.push(frame);
  window.runFrames = async (count) => {
    for (let frame = 0; frame < count; frame++) {
      const type = frame % 60 === 0 ? 'keydown' : frame % 60 === 30 && 'keyup';
      for (const code of type ? ['Enter', frame % 120 < 60 ? 'ArrowLeft' : 'ArrowRight'] : [])
        document.activeElement.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
      if (type) document.querySelector('.carom-item')?.click();
      now += 1000 / 60;
      for (const each of waiting.splice(0)) each(now);
      if (type) await new Promise((done) => setTimeout(done));
    }
  };
}`;

async function heapOverPlay(browser: Browser): Promise<number[]> {
  const { page, tools, metric } = await open(browser, OWN_FRAMES);
  const games = [
    'bricks/pibreaker',
    'tennis/pronguino',
    'bricks/campaign',
    'pencil/wars',
    'matrix/dots',
  ];
  const megabytes: number[] = [];
  for (let change = 1; change <= 100; change++) {
    await page.goto(`${ADDRESS}#/play/${games[change % games.length]}`);
    await waitForStart(page);
    await page.evaluate(`runFrames(${18 * 60})`);
    if (change % 25 !== 0) continue;
    await tools.send('HeapProfiler.collectGarbage');
    megabytes.push((await metric('JSHeapUsedSize')) / 2 ** 20);
  }
  await page.close();
  return megabytes;
}

async function waitForStart(page: Page): Promise<void> {
  while ((await page.getAttribute('[data-phase]', 'data-phase')) !== 'start')
    await page.waitForTimeout(10);
}

/** Returns whether every target was met. */
export async function benchPage(): Promise<boolean> {
  const stopScenes = await serveScenes();
  const table = createTable('The page: Carom, and then Phaser');
  const phaser = (query = ''): string[] =>
    ['webgl', 'canvas'].map((type) => `${SCENES}phaser.html?${type}&${query}`);
  await withBrowser(async (browser) => {
    const first = [`${ADDRESS}#/play/bricks/classic`, ...phaser()];
    const kilobytes = async (address: string): Promise<number> =>
      (await loadCold(browser, address, false)).bytes / 1000;
    const [own, peer, campaign] = [
      await kilobytes(first[0]),
      await kilobytes(first[1]),
      await kilobytes(`${ADDRESS}#/play/bricks/campaign`),
    ];
    table.row('transferred, with headers', `${own.toFixed(1)} and ${peer.toFixed(0)} kB`, [
      '120 kB',
      own <= 120,
    ]);
    table.row('the same for the campaign', `${campaign.toFixed(1)} kB`, [
      '120 kB',
      campaign <= 120,
    ]);
    for (const isSlow of [false, true]) {
      const [ours, theirs] = await sideBySide(
        first,
        async (address) => (await loadCold(browser, address, isSlow)).ms,
      );
      const figure = `${ours.toFixed(0)} and ${theirs.toFixed(0)} ms: ${(theirs / ours).toFixed(1)}×`;
      table.row(`first frame${isSlow ? ', slowed' : ''}`, figure, [
        '3× sooner',
        theirs >= 3 * ours,
      ]);
    }
    const [ours, theirs] = await sideBySide(
      [`${SCENES}carom.html?balls=1`, ...phaser('balls=1')],
      async (address) => (await play(browser, address)).ms,
    );
    table.row(
      'a frame of 500 bricks and a ball',
      `${ours.toFixed(2)} and ${theirs.toFixed(2)} ms`,
      ['half of Phaser’s', ours <= theirs / 2],
    );
    const crowd = await play(browser, `${SCENES}carom.html?balls=1000`);
    table.row(
      '1,000 balls and effects',
      `${crowd.fps.toFixed(1)} frames a second, ${crowd.ms.toFixed(1)} ms each`,
      ['60 frames a second', crowd.fps > 59],
    );
    const heap = await heapOverPlay(browser);
    table.row(
      'heap after 25, 50, 75 and 100 games',
      `${heap.map((size) => size.toFixed(1)).join(', ')} MB`,
      ['flat', heap[3] < heap[1] + 0.5],
    );
  }).finally(stopScenes);
  return table.metAll;
}
