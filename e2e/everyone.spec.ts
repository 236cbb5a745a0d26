import AxeBuilder from '@axe-core/playwright';
import {
  button,
  expect,
  expectPhase,
  findPaddle,
  openGame,
  PIBREAKER,
  passTime,
  press,
  runUntil,
  scoreOnePoint,
  stored,
  test,
} from './arcade.js';
import { installPads, padPress, plug } from './pads.js';

const expectClean = async (page) =>
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

for (const contrast of ['no-preference', 'more'] as const) {
  test(`the other screens have no accessibility violation, with contrast ${contrast}`, async ({
    page,
  }) => {
    await page.emulateMedia({ contrast, reducedMotion: 'reduce' });
    await page.clock.install();
    await page.goto(PIBREAKER);
    await expectPhase(page, 'start');
    expect(await page.locator('.carom-high-contrast').count()).toBe(Number(contrast === 'more'));
    for (const name of ['Settings', 'Keys']) {
      await button(page, name).click();
      await expect(page.getByRole('dialog', { name })).toBeVisible();
      await expectClean(page);
    }
    for (const name of ['Done', 'Done', 'Level selector', '4']) await button(page, name).click();
    await page.keyboard.press('Enter');
    await runUntil(page, 'over');
    await expect(button(page, 'Top ten: number 1')).toBeVisible();
    await expectClean(page);
    await button(page, 'Top ten: number 1').click();
    await expectClean(page);
    await page.goto('#/play/bricks/campaign');
    await button(page, 'Level selector').click();
    await expectClean(page);
    await page.goto('#/data');
    await expect(button(page, 'Back up')).toBeVisible();
    await expectClean(page);
  });
}

test('the lives and the score are announced', async ({ page }) => {
  await openGame(page, '#/play/bricks/classic');
  await button(page, 'Start').click();
  await press(page, 'Enter');
  const announcer = page.locator('.carom-announcer');
  await expect(announcer).toHaveText('Score 0. Level 1. 3 lives left.');
  await announcer.evaluate((region) => {
    window.heard = [];
    new MutationObserver(() => window.heard.push(region.textContent)).observe(region, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  });
  await page.keyboard.down('ArrowLeft');
  // A serve may miss every brick, so it serves until both have happened.
  await expect(async () => {
    await press(page, 'Enter');
    await passTime(page, 1000);
    const heard = await page.evaluate(() => window.heard.join());
    expect(heard).toMatch(/Score [1-9]/);
    expect(heard).toContain('2 lives left.');
  }).toPass({ timeout: 70_000, intervals: [0] });
});

test('one switch walks the menu, steers, and pauses; its scores are kept apart', async ({
  page,
}) => {
  await page.goto(PIBREAKER);
  await button(page, 'Settings').click();
  await button(page, 'One switch: Off').click();
  await button(page, 'Done').click();
  await expect(page.getByRole('heading', { name: 'PiBreaker assisted' })).toBeVisible();
  await expect(button(page, 'Level selector')).toBeFocused();
  await expect(button(page, 'Start')).toBeFocused();
  await page.keyboard.press('Space');
  await expect.poll(async () => (await findPaddle(page)).x).toBeGreaterThan(215);
  await page.keyboard.down('Space');
  await expectPhase(page, 'paused');
  await page.keyboard.up('Space');
  await button(page, 'Resume').click();
  expect((await findPaddle(page)).x).toBeLessThan(100);
});

test('a pad’s A is the one switch too', async ({ page }) => {
  await page.addInitScript(installPads);
  await openGame(page);
  await stored(page, 'preferences', { version: 1, value: { isOneSwitch: true } });
  await page.reload();
  await button(page, 'Start').click();
  await plug(page, 0);
  await passTime(page, 1000);
  expect((await findPaddle(page)).x).toBeGreaterThan(215);
  await padPress(page, 0, 0);
  await passTime(page, 500);
  expect((await findPaddle(page)).x).toBeLessThan(180);
});

test('a finished game enters the top ten, under initials that are kept', async ({ page }) => {
  await openGame(page);
  await scoreOnePoint(page);
  await button(page, 'Top ten: number 1').click();
  await page.keyboard.type('mp<x');
  await expect(page.getByRole('row')).toHaveText(/^1MP<1/);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Game over')).toBeVisible();
  await expect
    .poll(async () => (await stored(page, 'top/bricks/pibreaker/usual')).value[0].initials)
    .toBe('MP<');
  await page.reload();
  await button(page, 'Top ten').click();
  await expect(page.getByRole('row')).toHaveText(/^1MP<1/);
});

test('one file carries the data to another browser, and adds to what is there', async ({
  page,
  browser,
  baseURL,
}) => {
  await openGame(page);
  await scoreOnePoint(page);
  await page.clock.resume();
  await expect.poll(() => stored(page, 'replay/bricks/pibreaker/usual')).toBeTruthy();
  await page.goto('#/data');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Back up').click(),
  ]);

  const other = await (await browser.newContext({ baseURL, serviceWorkers: 'block' })).newPage();
  await other.goto(PIBREAKER);
  await expectPhase(other, 'start');
  await stored(other, 'best/bricks/pibreaker', { version: 1, value: { assisted: 9 } });
  await other.goto('#/data');
  await other.getByLabel('Restore').setInputFiles(await download.path());
  await expect(other.getByRole('status')).toContainText('Restored');
  expect((await stored(other, 'best/bricks/pibreaker')).value).toEqual({ assisted: 9, usual: 1 });
  await other.goto(PIBREAKER);
  await button(other, 'Watch your best').click();
  await expect(other.getByText('verified')).toBeVisible();
});

test('an assist chosen in another tab counts here, and a game that is left keeps its place', async ({
  page,
}) => {
  await page.goto('#/play/bricks/campaign');
  await button(page, 'Start').click();
  await page.keyboard.press('Enter');
  await expect(page.locator('canvas')).toHaveAccessibleName(/score [1-9]/);
  await page.keyboard.press('p');
  await expect
    .poll(async () => (await stored(page, 'top/bricks/campaign/usual'))?.value)
    .toHaveLength(1);
  await button(page, 'Settings').click();
  for (const was of ['Off', 'On']) await button(page, `Wider paddle, next game: ${was}`).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Campaign');
  await stored(page, 'preferences', { version: 1, value: { hasAimLine: true } });
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Campaign assisted');
});
