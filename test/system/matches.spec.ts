// Matches between several browsers, in real time.
import { execFileSync } from 'node:child_process';
import AxeBuilder from '@axe-core/playwright';
import { ROOMS_PORT } from '../../playwright.config.js';
import { button, expect, expectPhase, phaseOf, scoreOf, test as base } from '../../e2e/arcade.js';
import { getReady, makeRoom, serveUntil } from '../../e2e/rooms.js';

const SITE = `http://arcade.test:${ROOMS_PORT}/`;

const test = base.extend({
  /** Opens an address in a browser of its own. */
  openBrowser: async ({ playwright, launchOptions }, use) => {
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

const setHidden = (page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

test('two browsers on plain HTTP play a match to its end, through a reload, and again', async ({
  page,
  openBrowser,
}) => {
  const link = await makeRoom(page, SITE, 'Ping Duel');
  expect(await page.evaluate(() => [isSecureContext, navigator.clipboard, crypto.subtle])).toEqual([
    false,
    undefined,
    undefined,
  ]);
  await expect(page.getByRole('img', { name: 'The link as a QR code' })).toBeVisible();
  await button(page, 'Copy link').click();
  await expect(page.getByText('The link is copied.')).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const friend = await openBrowser(SITE);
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
  // A proxy fails the first request to come back.
  await friend.route('**/matchmake/**', (route) => route.fulfill({ status: 502 }), { times: 1 });
  await friend.reload();
  await expect(friend.locator('.carom-count')).toBeVisible();
  expect(await scoreOf(friend)).not.toBe('0 to 0');
  await serveUntil(pages, async () => (await phaseOf(page)) === 'over');

  const endScreen = await friend.getByRole('dialog').textContent();
  await friend.reload();
  await expect(friend.getByRole('dialog')).toHaveText(endScreen);
  await expect(page.getByText('The link is copied.')).toBeHidden();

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
  openBrowser,
}) => {
  const link = await makeRoom(page, SITE, 'Co-op');
  await setHidden(page, true);
  const friend = await openBrowser(link);
  await expect(friend.getByText('Bottom: not ready')).toBeVisible();
  await setHidden(page, false);
  await button(friend, 'Level: 1').press('ArrowRight');
  await expect(button(page, 'Level: 2')).toBeVisible();
  await getReady([page, friend]);
  await expect(page.locator('.carom-prompt')).toBeVisible();
  await expect(friend.locator('.carom-prompt')).toBeHidden();
  await serveUntil([page], async () => (await scoreOf(friend)) !== '0');

  const watcher = await openBrowser(link);
  await expect(watcher.getByRole('heading', { level: 1 })).toContainText('watching');
  await expect(watcher.locator('canvas')).toHaveAccessibleName(/score [1-9]/);
  await setHidden(page, true);
  await expect(friend.getByText('Bottom is away')).toBeVisible();
  // Its first try to come back hangs.
  await page.route('**/matchmake/**', () => undefined, { times: 1 });
  await setHidden(page, false);
  await expect(button(page, 'Try now')).toBeFocused();
  await expect(friend.locator('.carom-count')).toBeVisible();
  await button(friend, 'Leave this game').click();
  for (const each of [page, watcher]) await expect(each.getByText('Top is away')).toBeVisible();
});

test('a match outlasts a stall, held keys, Back, and a replay watched while reconnecting', async ({
  page,
  openBrowser,
}) => {
  // While `held` is a list, messages wait in it, in both directions.
  await page.addInitScript(() => {
    const pass = (job) => (window.held ? window.held.push(job) : job());
    window.WebSocket = class extends WebSocket {
      send(bytes) {
        const copy = Uint8Array.from(bytes);
        pass(() => super.send(copy));
      }
      set onmessage(hear) {
        window.socket = this;
        super.onmessage = (event) => pass(() => hear(event));
      }
    };
  });
  const friend = await openBrowser(await makeRoom(page, SITE, 'Pencil Wars'));
  const pages = [page, friend];
  const expectCount = async () => {
    await Promise.all(pages.map((each) => each.locator('.carom-count').waitFor()));
    for (const each of pages) {
      await expect(each.locator('.carom-count')).toBeHidden();
      await expect(each.getByRole('heading', { level: 1 })).toContainText('you:');
    }
  };
  await getReady(pages);

  await page.evaluate(() => (window.held = []));
  await expect(friend.getByRole('heading', { level: 1 })).toContainText('waiting');
  await page.waitForTimeout(2200);
  await page.evaluate(() => {
    for (const job of window.held) job();
    window.held = undefined;
  });
  await expectCount();

  const keys = ['ArrowDown', 'Space'];
  for (const key of keys) await friend.keyboard.down(key);
  await page.goBack();
  await expect(friend.getByText('is away, and has 30 seconds')).toBeVisible();
  // A second `down` is the key repeating.
  for (const key of [...keys, ...keys, ...keys, ...keys]) await friend.keyboard.down(key);
  for (const key of keys) await friend.keyboard.up(key);
  await expect(button(friend, 'Copy link')).toBeFocused();
  await expect(friend.getByText('The link is copied.')).toHaveCount(0, { timeout: 1 });
  await page.goForward();
  await expectCount();

  // A refusal for rate is no reason to stop trying.
  await page.route('**/matchmake/**', (route) =>
    route.fulfill({ status: 429, json: { error: 'too-fast' } }),
  );
  await page.evaluate(() => window.socket.close());
  await button(page, 'Watch replay').click();
  await expectPhase(page, 'replay');
  await page.unroute('**/matchmake/**');
  await expectCount();
});
