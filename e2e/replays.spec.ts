import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { decodeReplay, encodeReplay } from '../dist/session/replay/format.js';
import {
  ADDRESSES,
  button,
  expect,
  expectPhase,
  goldenOf,
  openGame,
  openReplay,
  press,
  runUntil,
  scoreOnePoint,
  stored,
  test,
} from './arcade.js';

const PIBREAKER = goldenOf('#/play/bricks/pibreaker');
const tickOf = async (page) => Number((await page.getByText(/^tick \d+$/).textContent()).slice(5));

for (const address of ADDRESSES) {
  test(`the golden replay for ${address} verifies`, async ({ page }) => {
    await openReplay(page, goldenOf(address));
    await expect(page.getByText('verified')).toBeVisible();
  });
}

test('the end screen watches, saves and links a game, and the best keeps its replay', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openGame(page);
  await scoreOnePoint(page);
  await page.clock.resume();
  const saving = page.waitForEvent('download');
  await button(page, 'Save replay').click();
  const saved = await saving;
  const file = readFileSync(await saved.path());
  expect([saved.suggestedFilename(), decodeReplay(file).result]).toMatchObject([
    'bricks-pibreaker-1.carom',
    { outcome: 'lost', score: 1 },
  ]);

  await button(page, 'Watch replay').click();
  await expect(page.getByText('verified')).toBeVisible();
  await expect(page.getByTitle('A point')).toHaveCount(1);
  await expect(page.getByTitle('A ball is lost')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await expectPhase(page, 'over');

  await button(page, 'Copy link').click();
  await expect(page.getByRole('status')).toContainText('copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link.split('#/replay/')[1]).toBe(file.toString('base64url'));
  await page.reload();
  await button(page, 'Watch your best').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'PiBreaker: replay (lost, score 1)',
  );
  await page.goto(link);
  await expect(page.getByText('verified')).toBeVisible();
});

test('the viewer pauses, steps both ways, changes speed and scrubs', async ({ page }) => {
  await openReplay(page, PIBREAKER);
  await page.keyboard.press('Space');
  // Until these are done, a seek may take several frames, and the lettering may change.
  await expect(page.getByText('verified')).toBeVisible();
  await page.evaluate(() => document.fonts.load('700 1em Rubik').then(() => document.fonts.ready));
  await page.getByRole('slider').fill('5000');
  await expect(button(page, 'Take over from here')).toBeEnabled();
  const picture = () =>
    page
      .locator('canvas')
      .evaluate(
        (canvas) =>
          new Promise((resolve) => requestAnimationFrame(() => resolve(canvas.toDataURL()))),
      );
  const before = await picture();
  await page.keyboard.press('ArrowRight');
  expect([await tickOf(page), (await picture()) === before]).toEqual([5001, false]);
  await button(page, 'One tick back').click();
  expect([await tickOf(page), (await picture()) === before]).toEqual([5000, true]);
  for (let press = 0; press < 6; press++) await page.keyboard.press('ArrowDown');
  await expect(page.getByLabel('Speed')).toHaveText('1/16×');
  for (let press = 0; press < 9; press++) await button(page, 'Faster').click();
  await expect(page.getByLabel('Speed')).toHaveText('8×');
  await button(page, 'Play').click();
  await expect.poll(() => tickOf(page)).toBeGreaterThan(6000);
  await page.keyboard.press('i');
  await expect(page.getByRole('complementary')).toBeVisible();
  await page.keyboard.press('Space');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('taking over is practice, and sets no high score', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await openReplay(page, PIBREAKER);
  await page.keyboard.press('Space');
  await page.getByRole('slider').fill('9000');
  await button(page, 'Take over from here').click();
  await expect(page.getByRole('heading', { name: 'Practice', exact: true })).toBeVisible();
  await expect(page).toHaveURL(/#\/play\/bricks\/pibreaker$/);
  await page.clock.pauseAt(3_600_000);
  await page.keyboard.press('Enter');
  await page.keyboard.down('a');
  await page.keyboard.press('Space');
  await runUntil(page, 'over', 60);
  await expect(page.getByText(/^Score [1-9]\d$/)).toBeVisible();
  expect(await stored(page, 'best/bricks/pibreaker')).toBeUndefined();
  await page.clock.resume();
  await button(page, 'Watch replay').click();
  await expect(page.getByText('practice from 1:15')).toBeVisible();
});

test('a best that is set in mid-game keeps its replay through a reload', async ({ page }) => {
  await openGame(page);
  await press(page, 's', 'Enter', 's', 's', 's', 'Enter', 'Enter');
  await page.clock.runFor(3000);
  await expect
    .poll(() => stored(page, 'replay/bricks/pibreaker/usual'))
    .toMatchObject({ value: { result: 1 } });
  await expectPhase(page, 'playing');
  await page.clock.resume();
  await page.reload();
  await button(page, 'Watch your best').click();
  await expect(page.getByText('verified')).toBeVisible();
});

test('the replay waits while its thumb is held, and then plays on', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await openReplay(page, PIBREAKER);
  await page.clock.pauseAt(3_600_000);
  await page.getByRole('slider').hover({ position: { x: 60, y: 12 } });
  await page.mouse.down();
  await page.clock.runFor(100);
  const held = await tickOf(page);
  await page.clock.runFor(300);
  expect(await tickOf(page)).toBe(held);
  await page.mouse.up();
  await page.clock.runFor(300);
  expect(await tickOf(page)).toBeGreaterThan(held + 20);
});

test('a file dropped on a game opens', async ({ page }) => {
  await openGame(page);
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'mine.carom'));
      return transfer;
    },
    [...readFileSync(goldenOf('#/play/pencil/wars'))],
  );
  await page.locator('canvas').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Pencil Wars: replay');
  await press(page, 'Escape');
  await expectPhase(page, 'start');
});

test('a bad link or file says what is wrong with it, and one that differs still opens', async ({
  page,
}) => {
  const file = readFileSync(PIBREAKER);
  const text = (bytes) => Buffer.from(bytes).toString('base64url');
  for (const [link, cause] of [
    [text(file).slice(0, 999), 'the replay link: it is cut off'],
    [text(file.with(99, file[99] ^ 1)), 'altered'],
    [text(file.with(8, 2)), 'newer Carom'],
    [text('some other thing'), 'not a Carom replay'],
    [text(encodeReplay({ ...decodeReplay(file), name: '<b>x' })), 'a replay of "<b>x"'],
    [text(encodeReplay({ ...decodeReplay(file), setup: {} })), 'bad set-up'],
  ]) {
    await page.goto(`#/replay/${link}`);
    await expect(page.getByText(cause)).toBeVisible();
  }
  await page.goto(`#/replay/${text(encodeReplay({ ...decodeReplay(file), seed: 8 }))}`);
  await expect(page.getByText('This replay differs')).toContainText(
    'differently from the checkpoint at 0:05; the recorded result is won',
  );
  await page.goto('');
  await page.getByLabel('Open a replay').setInputFiles({
    name: 'classic.carom',
    mimeType: 'text/plain',
    buffer: readFileSync('levels/classic.txt'),
  });
  await expect(page.getByText('classic.carom: it is not a Carom replay')).toBeVisible();
});

test('the heading of a duel’s replay names its winner', async ({ page }) => {
  await openReplay(page, goldenOf('#/play/tennis/pronguino'));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    /^Pronguino: replay \(\w+ wins, \d+ : \d+\)$/,
  );
});
