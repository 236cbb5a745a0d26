import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { decodeReplay } from '../dist/session/replay/format.js';
import {
  button,
  expect,
  expectPhase,
  findColour,
  goldenOf,
  openGame,
  openReplay,
  press,
  runUntil,
  test,
} from './arcade.js';

const contacts = (page) => page.getByRole('complementary').getByRole('listitem');
/** The outline of the ball and the body at a contact. */
const findOutline = (page) =>
  findColour(page, { field: 240, region: [0, 60, 239, 259], colour: [255, 213, 61] });

async function downloaded(page, label: string | RegExp) {
  const saving = page.waitForEvent('download');
  await button(page, label).click();
  const download = await saving;
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

async function openInspector(page) {
  await press(page, 'i');
  await expect
    .poll(async () => (await page.clock.runFor(16), page.getByRole('complementary').count()))
    .toBe(1);
}

test('on a phone, the way back into the game is in view', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openGame(page);
  await press(page, 'Enter');
  await openInspector(page);
  await expect(button(page, 'Play on')).toBeInViewport({ ratio: 1 });
});

test('in live play it loads when opened, knows what came before, and pauses on a collision', async ({
  page,
}) => {
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await openGame(page);
  await press(page, 'Enter', 'Enter');
  await page.clock.runFor(500);
  await press(page, 'p');
  const loaded = scripts.length;
  await openInspector(page);
  expect(scripts.length).toBeGreaterThan(loaded);
  await expect(contacts(page)).toHaveText([
    /ball 1 and right wall$/,
    /ball 1 and paddle 1, placed$/,
  ]);

  await page.getByLabel('Ball hits brick: pause').click();
  await button(page, 'Play on').click();
  await page.clock.runFor(48);
  await expect(page.locator('.carom-count')).toHaveText('3');
  await runUntil(page, 'paused');
  await expect(page.locator('[aria-current=true]')).toContainText('brick row 1 column 2');
  // A brick 38 wide, magnified to 90 units across the field.
  expect((await findOutline(page)).width).toBeGreaterThan(90);
  await press(page, 'i', 'Enter');
  await runUntil(page, 'over');
});

test('the hashes are equal with it on and off', async ({ context }) => {
  const results = [];
  for (const isInspecting of [false, true]) {
    const page = await context.newPage();
    await page.addInitScript(() => (Math.random = () => 0.5));
    await page.goto('#/play/bricks/pibreaker');
    await expectPhase(page, 'start');
    await page.keyboard.press('Enter');
    if (isInspecting) {
      await page.keyboard.press('i');
      await page.getByLabel('Ball hits boundary: snapshot').check();
    }
    await page.keyboard.press('Enter');
    await expectPhase(page, 'over');
    results.push(decodeReplay((await downloaded(page, 'Save replay')).bytes).result.hash);
    await page.close();
  }
  expect(results[1]).toBe(results[0]);
});

test('in a replay, choosing a contact goes to it, and pictures save singly and as a zip', async ({
  page,
}) => {
  await openReplay(page, goldenOf('#/play/bricks/pibreaker'));
  for (const key of ['Space', 'i']) await page.keyboard.press(key);
  await page.getByRole('slider').fill('1000');
  await contacts(page).filter({ hasText: 'brick' }).last().click();
  const seconds = parseFloat(await page.locator('[aria-current=true] time').textContent());
  const tick = Math.floor(seconds * 120);
  await expect(page.getByText(`tick ${tick + 1}`, { exact: true })).toBeVisible();
  const single = await downloaded(page, 'Save PNG');
  expect(single.name).toMatch(
    new RegExp(
      `^tick-0*${tick}_ball-1_x[\\d.]+_y[\\d.]+_brick-row-\\d-column-\\d_x[\\d.]+_y[\\d.]+\\.png$`,
    ),
  );

  await page.getByLabel('Ball hits brick: snapshot').check();
  await page.getByRole('slider').fill('0');
  for (let press = 0; press < 3; press++) await button(page, 'Faster').click();
  await button(page, 'Play on').click();
  await expect(button(page, /^Save ([3-9]|\d\d) as a zip/)).toBeVisible();
  await button(page, 'Pause').click();
  for (const count of [0, 1]) {
    await page.keyboard.press('i');
    await expect(page.getByRole('complementary')).toHaveCount(count);
  }
  const files = unzipSync((await downloaded(page, /as a zip/)).bytes);
  expect(Object.keys(files).length).toBeGreaterThan(2);
  expect(Buffer.from(files[single.name]).equals(single.bytes)).toBe(true);
});

test('snapshots outlast their game, and the page holds on until they are saved', async ({
  page,
}) => {
  const holdsOn = () =>
    page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  await openGame(page);
  await press(page, 'Enter');
  await openInspector(page);
  await page.getByLabel('Ball placed at the paddle: snapshot').click();
  expect(await holdsOn()).toBe(false);
  await press(page, 'Enter');
  await runUntil(page, 'over');
  await button(page, 'Play again').click();
  await page.clock.runFor(500);
  await press(page, 'Enter', 'Enter', 'p');
  await expect(button(page, 'Save 2 as a zip')).toBeVisible();
  expect(await holdsOn()).toBe(true);

  // A zip cannot hold a date before 1980.
  await page.clock.setSystemTime('2026-01-01');
  await page.clock.resume();
  const files = unzipSync((await downloaded(page, /as a zip/)).bytes);
  expect(Object.keys(files).map((name) => name.split('/')[0])).toEqual(['game-1', 'game-2']);
  expect(await holdsOn()).toBe(false);
});
