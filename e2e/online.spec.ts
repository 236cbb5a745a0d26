import { execFileSync } from 'node:child_process';
import AxeBuilder from '@axe-core/playwright';
import { ROOMS_PORT } from '../playwright.config.js';
import { button, expect, expectPhase, phaseOf, scoreOf, test as base } from './arcade.js';

const SITE = `http://arcade.test:${ROOMS_PORT}/`;

const test = base.extend({
  /** Opens an address in a browser of its own. */
  visit: async ({ playwright, launchOptions }, use) => {
    const [browsers, errors] = [[], []];
    await use(async (address) => {
      browsers.push(await playwright.chromium.launch(launchOptions));
      const page = await browsers.at(-1).newPage({ viewport: { width: 640, height: 560 } });
      page.on('pageerror', (error) => errors.push(error));
      await page.goto(address);
      return page;
    });
    for (const browser of browsers) await browser.close();
    expect(errors).toEqual([]);
  },
});

async function makeRoom(page, title: string) {
  await page.goto(SITE);
  await page.getByRole('link', { name: `${title}: Play online` }).click();
  return page.getByText(`${SITE}#/room/`).textContent();
}

async function getReady(pages, label = 'Ready') {
  for (const page of pages) await button(page, label).click();
  for (const page of pages)
    await expect(page.locator('main')).toHaveAttribute('data-phase', /serving|playing/);
}

const serveUntil = (pages, isDone) =>
  expect(async () => {
    for (const each of pages)
      if ((await phaseOf(each)) === 'serving') await each.keyboard.press('Space');
    expect(await isDone()).toBe(true);
  }).toPass({ timeout: 60_000, intervals: [200] });

const setHidden = (page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

test('two browsers on plain HTTP play a match to its end, through a reload, and again', async ({
  page,
  visit,
}) => {
  const link = await makeRoom(page, 'Ping Duel');
  expect(await page.evaluate(() => [isSecureContext, navigator.clipboard, crypto.subtle])).toEqual([
    false,
    undefined,
    undefined,
  ]);
  await expect(page.getByRole('img', { name: 'The link as a QR code' })).toBeVisible();
  await button(page, 'Copy link').click();
  await expect(page.getByText('The link is copied.')).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const friend = await visit(SITE);
  await friend.getByRole('link', { name: 'Join a friend' }).click();
  await friend
    .getByLabel('Your friend’s code')
    .fill(link.slice(-9).toLowerCase().replace('-', ' '));
  await button(friend, 'Join').click();
  await expect(friend.getByRole('heading', { level: 1 })).toHaveText(/you: right · \d+ ms/);
  const pages = [page, friend];
  await getReady(pages);

  for (const each of pages) await each.keyboard.down('ArrowUp');
  await serveUntil(pages, async () => (await scoreOf(page)) !== '0 to 0');
  await friend.reload();
  await expect(friend.locator('.carom-count')).toBeVisible();
  expect(await scoreOf(friend)).not.toBe('0 to 0');
  await serveUntil(pages, async () => (await phaseOf(page)) === 'over');

  const results = [];
  for (const each of pages) {
    const download = each.waitForEvent('download');
    await button(each, 'Save replay').click();
    const file = await (await download).path();
    results.push(
      JSON.parse(`${execFileSync(process.execPath, ['dist/cli.js', 'replay', file, '--json'])}`),
    );
  }
  expect(results[1]).toEqual(results[0]);
  await expect(
    pages[['won', 'lost'].indexOf(results[0].outcome)].getByRole('dialog'),
  ).toContainText('You win!');
  await button(friend, 'Watch replay').click();
  await expectPhase(friend, 'replay');
  await friend.keyboard.press('Escape');
  await getReady(pages, 'Rematch');
  expect(await scoreOf(friend)).toBe('0 to 0');
});

test('a hidden tab is a drop in a match and not in the lobby; a third person watches', async ({
  page,
  visit,
}) => {
  const link = await makeRoom(page, 'Co-op');
  await setHidden(page, true);
  const friend = await visit(link);
  await expect(friend.getByText('Bottom: not ready')).toBeVisible();
  await setHidden(page, false);
  await button(friend, 'Level: 1').press('ArrowRight');
  await expect(button(page, 'Level: 2')).toBeVisible();
  await getReady([page, friend]);
  await serveUntil([page, friend], async () => (await scoreOf(friend)) !== '0');

  const watcher = await visit(link);
  await expect(watcher.getByRole('heading', { level: 1 })).toContainText('watching');
  await expect(watcher.locator('canvas')).toHaveAccessibleName(/score [1-9]/);
  await setHidden(page, true);
  await expect(friend.getByText('Bottom has dropped out')).toBeVisible();
  // Its first try to come back hangs.
  await page.route('**/matchmake/**', () => undefined, { times: 1 });
  await setHidden(page, false);
  await expect(button(page, 'Try now')).toBeFocused();
  await expect(friend.locator('.carom-count')).toBeVisible();
  await button(friend, 'Leave this game').click();
  await expect(page.getByRole('dialog')).toContainText('Called off');
  await expect(watcher.getByText('Top (you): not ready')).toBeVisible();
});

test('a wrong code, another version and a copy with no server each say so', async ({ page }) => {
  await page.goto(`${SITE}#/room/ABCD-2345`);
  await expect(page.getByRole('alert')).toContainText('No room has that code');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.goto(`${SITE}#/room/hello`);
  await expect(page.getByRole('alert')).toContainText('A code has 8 letters and digits');
  await page.route('**/health', (route) => route.fulfill({ json: { version: 0 } }), { times: 1 });
  await page.goto(`${SITE}#/online/pencil/wars`);
  await expect(page.getByRole('alert')).toContainText('different versions');
  await button(page, 'Update this page').click();
  await expect(button(page, 'Ready')).toBeVisible();

  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto('#/play/pencil/wars');
  await button(page, 'Play online').click();
  await expect(page.getByRole('alert')).toContainText('no server for rooms');
  expect(asked.join()).not.toContain('room-page');
});
