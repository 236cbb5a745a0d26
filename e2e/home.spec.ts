import AxeBuilder from '@axe-core/playwright';
import {
  ADDRESSES,
  card,
  expect,
  expectPhase,
  openGame,
  scoreOnePoint,
  stored,
  test,
} from './arcade.js';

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
  const { x, y, width, height } = await page.locator('.featured .preview').boundingBox();
  await page.mouse.click(x + width / 2, y + height / 3);
  await expect(page).toHaveURL(/bricks\/campaign/);
});

test("a duel's card shows the best against any computer, and its Options has the seats last played", async ({
  page,
}) => {
  await page.goto('');
  await page.getByRole('link', { name: 'Ping Duel: 1 player' }).click();
  await expectPhase(page, 'serving');
  const value = { 'left=medium': 4, 'left=hard': 7, usual: 30 };
  await stored(page, 'best/tennis/ping-duel', { version: 1, value });
  await page.goBack();
  await card(page, 'Ping Duel').scrollIntoViewIfNeeded();
  await expect(card(page, 'Ping Duel').locator('.best')).toHaveText(/ 7$/);
  await page.getByRole('link', { name: 'Ping Duel: Options' }).click();
  await expect(page.getByText('Fair computer')).toBeVisible();
});

test('the daily card moves on at midnight UTC', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.setFixedTime('2027-03-01T23:59:00Z');
  await page.goto('#/sets');
  await expect(page.getByText('this device: 0')).toBeVisible();
  for (const day of [1, 2])
    await stored(page, `best/bricks/daily/2027-03-0${day}`, { version: 1, value: { usual: day } });
  await page.goto('#/');
  await card(page, 'Daily Level').scrollIntoViewIfNeeded();
  await expect(card(page, 'Daily Level')).toContainText('High score 1');
  await page.clock.setFixedTime('2027-03-02T00:00:01Z');
  await expect(card(page, 'Daily Level')).toContainText('High score 2');
});

test.describe('where the browser will not promise to keep data', () => {
  test.use({ timezoneId: 'Pacific/Pago_Pago' });
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      window.asked = 0;
      navigator.storage.persisted = async () => false;
      navigator.storage.persist = async () => (window.asked++, false);
    }),
  );

  test('it is asked at the first save, and a backup is offered until one is made', async ({
    page,
  }) => {
    const offer = page.getByRole('complementary', { name: 'Backup' });
    await page.clock.setFixedTime('2027-03-01T23:58:00-11:00');
    await page.goto('');
    await expect(card(page, 'PiBreaker').locator('[data-loaded]')).toBeVisible();
    expect([await offer.count(), await page.evaluate('window.asked')]).toEqual([0, 0]);
    await page.getByRole('link', { name: 'Editor' }).click();
    await page.getByRole('application').click();
    await expect.poll(() => page.evaluate('window.asked')).toBe(1);
    await page.goBack();
    await expect(offer).toContainText('seven days');
    await offer.getByRole('link').click();
    const saving = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Back up' }).click();
    expect((await saving).suggestedFilename()).toBe('carom-backup-2027-03-01.json');
    await page.goBack();
    await expect(card(page, 'PiBreaker').locator('[data-loaded]')).toBeVisible();
    await expect(offer).toHaveCount(0);
  });
});
