// The built page on a plain static host, in a sub-folder, with its service worker.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { servePage } from '../dist/hosts/server/site.js';
import { button, expect, expectPhase, test as base } from './arcade.js';

const FOLDER = '/games/carom';
const test = base.extend({
  serviceWorkers: 'allow',
  host: async ({ page }, use) => {
    const files = servePage('dist/page');
    const host = { address: '', version: 1, strays: [] as string[], stop: () => {} };
    const server = createServer((request, response) => {
      if (!request.url.startsWith(FOLDER)) host.strays.push(request.url);
      request.url = request.url.slice(FOLDER.length);
      if (request.url !== '/sw.js') return files(request, response);
      response.writeHead(200, { 'Content-Type': 'text/javascript' });
      response.end(`${readFileSync('dist/page/sw.js', 'utf8')}\n// ${host.version}`);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    host.address = `http://127.0.0.1:${server.address().port}${FOLDER}/`;
    host.stop = () => void server.close().closeAllConnections();
    page.on(
      'request',
      (request) => request.url().startsWith(host.address) || host.strays.push(request.url()),
    );
    page.on(
      'console',
      (message) =>
        /Content.Security.Policy/i.test(message.text()) && host.strays.push(message.text()),
    );
    await page.goto(`${host.address}#/play/bounce/box`);
    await expect
      .poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null))
      .toBe(true);
    await use(host);
    host.stop();
    expect(host.strays).toEqual([]);
  },
});

test("after one visit by a game's link, with no serve, it plays with no server: a game, the inspector and the editor", async ({
  page,
  host,
}) => {
  host.stop();
  await page.goto('about:blank');
  await page.goto(`${host.address}#/play/tennis/pronguino`);
  await button(page, 'Start').click();
  await page.keyboard.press('Enter');
  await expectPhase(page, 'playing');
  await page.keyboard.press('i');
  await expect(page.locator('.carom-inspector')).toBeVisible();
  await page.goto(`${host.address}#/edit`);
  // A screen that has just taken the place of play ignores presses for a moment.
  await expect(async () => {
    await page.getByRole('application').click();
    await expect(button(page, 'Undo')).toBeEnabled({ timeout: 500 });
  }).toPass();
  await button(page, 'Let the bot try').click();
  await expect(page.getByText('The bot finished')).toBeVisible();
});

test('it can be installed, and its policy stops a script that is not its own', async ({
  page,
  host,
}) => {
  const tools = await page.context().newCDPSession(page);
  const { errors, data } = await tools.send('Page.getAppManifest');
  expect([errors, JSON.parse(data)]).toMatchObject([
    [],
    { name: 'Carom', display: 'standalone', start_url: './' },
  ]);
  await page.evaluate(() =>
    document.head.append(
      Object.assign(document.createElement('script'), { text: 'window.hasRun = true' }),
    ),
  );
  expect(await page.evaluate('window.hasRun')).toBeUndefined();
  await expect.poll(() => host.strays.splice(0)).toHaveLength(1);
});

test('an update waits, and the game goes on', async ({ page, host }) => {
  await page.goto(`${host.address}#/play/bounce/box`);
  await button(page, 'Start').click();
  await page.keyboard.press('Enter');
  host.version++;
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  await expectPhase(page, 'playing');
  await page.goto(`${host.address}#/data`);
  await expect(page.getByText('A new version is ready.')).toBeVisible();
});
