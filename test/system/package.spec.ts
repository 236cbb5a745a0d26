// The package as its users get it: installed outside the checkout, with the tutorial built on it.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { build, preview } from 'vite';
import { lacks } from '../../scripts/needs.js';
import {
  button,
  expect,
  expectPhase,
  findColour,
  hold,
  openGame,
  passTime,
  press,
  runUntil,
  test as base,
} from '../../e2e/arcade.js';
import { freePort } from '../free-port.js';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads this pattern
  project: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'carom-project-'));
    cpSync('examples', folder, {
      recursive: true,
      filter: (path) => !/node_modules|lock/.test(path),
    });
    // The checkout's own TypeScript and Vite stand in for the project's.
    writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

const INSTALLED = 'node_modules/carom/dist/cli.js';

// On Windows, npm's commands are batch files.
const run = async (cwd: string, command: string, ...words: string[]) =>
  (await promisify(execFile)(command, words, { cwd, shell: process.platform === 'win32' })).stdout;
const pack = async (folder: string) =>
  join(folder, (await run('.', 'npm', 'pack', '--silent', '--pack-destination', folder)).trim());
const carom = (project: string, ...words: string[]) =>
  run(project, resolve(project, 'node_modules/.bin/carom'), ...words);

async function install(project: string, source: string, ...words: string[]) {
  await run(
    project,
    'npm',
    'install',
    '--prefer-offline',
    '--no-audit',
    '--no-fund',
    ...words,
    source,
  );
  await run(project, resolve('node_modules/.bin/tsc'));
}

test.describe.configure({ timeout: 400_000 });

const WAYS = [
  ['a git URL', () => `git+file://${process.cwd()}`, ['--omit=optional']],
  ['npm pack', pack, ['--omit=optional']],
  ['npm pack', pack, []],
];

WAYS.forEach(([name, sourceOf, words]) => {
  test(`from ${[name, ...words].join(' ')}, it serves, simulates and is imported`, async ({
    page,
    project,
  }) => {
    test.skip(name === 'a git URL' && lacks('git'));
    await install(project, await sourceOf(project), ...words);
    expect(existsSync(join(project, 'node_modules/serialport'))).toBe(words.length === 0);
    const simulate = ['simulate', 'bricks', '--level', '1', '--json'];
    expect(await carom(project, ...simulate)).toBe(
      await run('.', 'node', 'dist/cli.js', ...simulate),
    );
    expect(await carom(project, 'simulate', 'out/2-paddle.js')).toMatch(/^lost after/);
    for (const [command, title] of [
      ['play', 'Start'],
      ['serve', 'Ready'],
    ]) {
      const port = await freePort();
      const server = spawn(process.execPath, [INSTALLED, command, '--port', `${port}`], {
        cwd: project,
      });
      try {
        await once(server.stdout, 'data');
        await page.goto(
          `http://127.0.0.1:${port}/#/${command === 'play' ? 'play/bricks/pibreaker' : 'online/pencil/wars'}`,
        );
        await button(page, title).click();
        if (command === 'serve') continue;
        await page.keyboard.press('Enter');
        await expectPhase(page, 'playing');
      } finally {
        server.kill();
      }
    }
  });
});

test("the tutorial's steps play, and the last has all that the arcade's games have", async ({
  page,
  project,
}) => {
  await install(project, await pack(project));
  expect(readFileSync('examples/3-duel.ts', 'utf8').split('\n').length).toBeLessThan(150);
  const config = { root: project, configFile: false, logLevel: 'silent' } as const;
  await build(config);
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  const [site] = server.resolvedUrls.local;
  const find = (colour: number[], region = [0, 0, 299, 399]) =>
    findColour(page, { field: 300, region, colour });
  const [WHITE, YELLOW, BLUE] = [
    [255, 255, 255],
    [255, 213, 61],
    [95, 208, 255],
  ];

  await openGame(page, `${site}?1`);
  await press(page, 'Enter');
  await page.clock.runFor(952);
  // From (150, 300) at (110, −220) a second, for a second less the frames it took to start.
  const { x, y } = await find(WHITE);
  expect(300 - y).toBeGreaterThan(200);
  expect((300 - y) / (x - 150)).toBeCloseTo(2, 1);

  await page.goto(`${site}?2`);
  await expectPhase(page, 'start');
  await press(page, 'Enter');
  await hold(page, 'ArrowRight', 600);
  expect((await find(YELLOW)).x).toBeCloseTo(270, -0.5);
  await runUntil(page, 'over');

  await page.goto(`${site}?4`);
  await expectPhase(page, 'start');
  await press(page, 'Enter');
  await press(page, 'Enter');
  await expect(async () => {
    await page.clock.runFor(200);
    expect(Math.abs((await find(BLUE, [0, 20, 299, 10])).x - 150)).toBeGreaterThan(3);
  }).toPass({ intervals: [0] });
  const last = ['out/4-opponent.js', '--json'];
  const simulated = await carom(project, 'simulate', ...last, '--record', 'duel.carom');
  expect(JSON.parse(simulated).outcome).toMatch(/won|lost/);
  expect(await carom(project, 'replay', 'duel.carom', '--game', ...last)).toBe(simulated);

  await page.goto(`${site}?3`);
  await expectPhase(page, 'start');
  await press(page, 'Enter');
  await hold(page, 'a', 600);
  expect((await find(BLUE, [0, 20, 299, 10])).x).toBeCloseTo(30, -0.5);
  await press(page, 'p');
  await expectPhase(page, 'paused');
  await press(page, 'Enter');
  for (let serves = 0; serves < 200 && !(await button(page, 'Save replay').isVisible()); serves++) {
    if ((await page.getAttribute('[data-phase]', 'data-phase')) === 'serving')
      await press(page, 'Enter');
    await passTime(page, 1000);
  }
  await page.clock.resume();
  await expect(page.getByRole('dialog')).toContainText(/(Top|Bottom) wins!/);
  await expect(page.locator('.carom-announcer')).toBeEmpty();
  const download = page.waitForEvent('download');
  await button(page, 'Save replay').click();
  const file = await (await download).path();
  const own = ['--game', 'out/3-duel.js', '--json'];
  expect(JSON.parse(await carom(project, 'replay', file, ...own)).outcome).toMatch(/won|lost/);
  const contacts = JSON.parse(
    await carom(
      project,
      'inspect',
      file,
      '--out',
      'pictures',
      '--only',
      'brick',
      '--to',
      '4',
      ...own,
    ),
  );
  expect(contacts.length).toBeGreaterThan(0);
  await button(page, 'Watch replay').click();
  await expectPhase(page, 'replay');
  await page.keyboard.press('i');
  await expect(page.getByRole('complementary')).toBeVisible();
  await page.screenshot({ path: 'test-results/tutorial.png' });
  await page.keyboard.press('Escape');
  await expect(page.getByRole('complementary')).toBeHidden();
  await expectPhase(page, 'replay');
  await server.close();
});
