import AxeBuilder from '@axe-core/playwright';
import { ADDRESSES, card, expect, expectPhase, openGame, scoreOnePoint, test } from './arcade.js';

const picture = (page, title: string) =>
  card(page, title)
    .locator('canvas')
    .evaluate((canvas) => canvas.toDataURL());

test('each game has a card, which loads and plays itself only while it is in view', async ({
  page,
}) => {
  const scripts = new Set();
  page.on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
  await page.setViewportSize({ width: 390, height: 500 });
  await page.goto('');
  await expect(page.getByRole('listitem')).toHaveCount(ADDRESSES.length);
  const expectPlaying = async (title: string) => {
    await expect(card(page, title).locator('[data-loaded]')).toBeVisible();
    const before = await picture(page, title);
    await expect.poll(() => picture(page, title)).not.toBe(before);
  };
  await expectPlaying('PiBreaker');
  await expect(card(page, 'LED Dots').locator('[data-loaded]')).toHaveCount(0);
  const loaded = scripts.size;

  await card(page, 'LED Dots').scrollIntoViewIfNeeded();
  await expectPlaying('LED Dots');
  expect(scripts.size).toBeGreaterThan(loaded);
  const resting = await picture(page, 'PiBreaker');
  await expectPlaying('LED Dots');
  expect(await picture(page, 'PiBreaker')).toBe(resting);
});

test('one click starts a game, and Back, Forward and Quit all work', async ({ page }) => {
  await page.goto('');
  await card(page, 'LED Aim').click();
  await expectPhase(page, 'serving');
  await expect(page).toHaveURL(/#\/play\/matrix\/aimed$/);
  await expect(page).toHaveTitle('LED Aim · Carom');
  await page.goBack();
  await expect(card(page, 'LED Aim')).toBeInViewport();
  await page.goForward();
  await expectPhase(page, 'start');
  await page.getByRole('button', { name: 'Quit' }).click();
  await expect(page).toHaveTitle('Carom');
});

test('a card has a way to play the computer, and to the options', async ({ page }) => {
  await page.goto('');
  await card(page, 'Ping Duel').click({ position: { x: 20, y: 20 } });
  await expect(page.getByRole('term').first()).toHaveText('Move');
  await page.getByRole('button', { name: 'Change options' }).click();
  await page.getByText('Fair computer').click();
  await page.goBack();
  await expect(page.getByRole('link', { name: 'Ping Duel: 1 player' })).toHaveAttribute(
    'href',
    /left=hard/,
  );
  await page.getByRole('link', { name: 'Ping Duel: 2 players' }).click();
  await expect(page.getByRole('term').first()).toHaveText('Left bat');
  await page.goBack();
  await page.getByRole('link', { name: 'Ping Duel: Options' }).click();
  await expectPhase(page, 'options');
});

test('a card shows the best result', async ({ page }) => {
  await openGame(page);
  await scoreOnePoint(page);
  await page.clock.resume();
  await page.getByRole('button', { name: 'Quit' }).click();
  await expect(card(page, 'PiBreaker')).toContainText('High score 1');
});

test('the arcade, an options screen and the live controls have no accessibility violation', async ({
  page,
}) => {
  const violations = async () => (await new AxeBuilder({ page }).analyze()).violations;
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('');
  await expect(page.getByRole('link', { name: 'Ping Solo: Options' })).toBeVisible();
  expect(await violations()).toEqual([]);
  await page.getByRole('link', { name: 'Ping Solo: Options' }).click();
  await expectPhase(page, 'options');
  expect(await violations()).toEqual([]);
  await page.goBack();
  await card(page, 'Bounce').click();
  await expectPhase(page, 'serving');
  expect(await violations()).toEqual([]);
});

test("a click on the largest card's picture starts its game", async ({ page }) => {
  await page.goto('#/');
  const { x, y, width, height } = await page.locator('.featured .screen').boundingBox();
  await page.mouse.click(x + width / 2, y + height / 3);
  await expect(page).toHaveURL(/bricks\/campaign/);
});
