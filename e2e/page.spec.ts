import { gzipSync } from 'node:zlib';
import { ADDRESSES, button, expect, expectPhase, openGame, press, stored, test } from './arcade.js';
import { dropText } from './drop.js';

const BUDGET_BYTES = 120_000;

for (const address of ADDRESSES) {
  test(`from ${address} to its first serve takes under 120 kB with gzip, all from one origin`, async ({
    page,
    baseURL,
  }) => {
    const responses = [];
    // The typeface and the offline copy follow the first screen. A serve must not wait for either.
    await page.route('**/*.woff2', () => {});
    page.on('response', (response) => responses.push(response));
    await openGame(page, address);
    await press(page, 'Enter');
    await expectPhase(page, 'serving');
    await expect(page.getByRole('definition').filter({ hasText: 'Enter' })).toBeInViewport();
    const needed = [...responses];
    await press(page, 'Enter');
    await expectPhase(page, 'playing');
    const sizes = await Promise.all(needed.map(async (file) => gzipSync(await file.body()).length));
    const gzipped = sizes.reduce((sum, size) => sum + size);
    console.log(`${address}: ${gzipped} bytes with gzip, in ${needed.length} files`);
    expect(gzipped).toBeLessThan(BUDGET_BYTES);
    expect(responses.filter((response) => !response.url().startsWith(baseURL))).toEqual([]);
  });
}

test('index.html asks for all that an address needs, before any of it has run', async ({
  context,
}) => {
  for (const address of [
    '#/play/bricks/co-op?top=easy',
    '#/play/tennis/pronguino',
    '#/edit',
    '#/sets',
  ]) {
    const [whole, held] = [await context.newPage(), await context.newPage()];
    const [needed, asked] = [whole, held].map((tab) => {
      const files = new Set();
      tab.on('request', (request) => /\.(js|css)$/.test(request.url()) && files.add(request.url()));
      return files;
    });
    await whole.goto(address);
    await whole.getByRole('heading').first().waitFor();
    await held.route('**/index-*.js', () => {});
    await held.goto(address, { waitUntil: 'commit' });
    await expect.poll(() => asked, address).toEqual(needed);
    await Promise.all([whole.close(), held.close()]);
  }
});

test('the typeface is not added until the game is on show', async ({ page }) => {
  await page.addInitScript(() => {
    window.wasShown = new Promise((resolve) => {
      document.fonts.add = () => resolve(document.querySelector('[data-phase]') !== null);
    });
  });
  await page.goto('#/play/bricks/classic');
  expect(await page.evaluate(() => window.wasShown)).toBe(true);
});

test('the whole typeface is fetched only for a letter that its subset lacks', async ({ page }) => {
  const loaded = () =>
    page.evaluate(() => [...document.fonts].filter(({ status }) => status === 'loaded').length);
  await page.goto('#/room');
  await page.getByRole('textbox').fill('Quiz ‘7’');
  await expect.poll(loaded).toBe(1);
  await page.getByRole('textbox').fill('é');
  await expect.poll(loaded).toBe(2);
});

for (const deviceScaleFactor of [1, 1.25, 3]) {
  test.describe(`at a pixel density of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test('the field fits the window, with a pixel for each of the screen and sharp bricks', async ({
      page,
    }) => {
      await openGame(page);
      await press(page, 'Enter');
      for (const size of [
        { width: 333, height: 701 },
        { width: 1201, height: 515 },
      ]) {
        await page.setViewportSize(size);
        const canvas = page.locator('canvas');
        const box = await canvas.boundingBox();
        expect(box.width / box.height).toBeCloseTo(240 / 320, 2);
        expect(Math.max(box.width / size.width, box.height / size.height)).toBeGreaterThan(0.85);
        expect(
          Math.max((box.x + box.width) / size.width, (box.y + box.height) / size.height),
        ).toBeLessThan(1);
        const mismatch = async () =>
          Math.abs((await canvas.evaluate(({ width }) => width)) - box.width * deviceScaleFactor);
        await expect.poll(mismatch).toBeLessThanOrEqual(1);
        // A line through the last two bricks of the top row holds red and black, and no blur between.
        const colours = await canvas.evaluate((element: HTMLCanvasElement) => {
          const scale = element.width / 240;
          const line = element
            .getContext('2d')
            .getImageData(150 * scale, 20 * scale, 89 * scale, 1);
          return new Set(new Uint32Array(line.data.buffer)).size;
        });
        expect(colours).toBe(2);
      }
    });
  });
}

test('a browser that is too old gets one clear line', async ({ page }) => {
  await page.addInitScript(() => delete Document.prototype.adoptedStyleSheets);
  await page.goto(ADDRESSES[0]);
  await expect(page.locator('body')).toHaveText(/^This browser is too old .* Safari 16.4[^\n]*$/, {
    useInnerText: true,
  });
});

test('a sweep of a slider changes the address once, at its end', async ({ page }) => {
  await openGame(page, '#/play/bounce/box?vx=100');
  await press(page, 'Enter');
  await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    window.calls = 0;
    history.replaceState = (...given) => (window.calls++, replace(...given));
  });
  const before = page.url();
  const { x, y, width, height } = await page
    .getByRole('slider', { name: 'Speed across' })
    .boundingBox();
  await page.mouse.move(x + 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width, y + height / 2, { steps: 20 });
  await page.mouse.up();
  expect(await page.evaluate('window.calls')).toBe(1);
  expect(page.url()).not.toBe(before);
});

test.describe('when the arcade is rebuilt under an open page', () => {
  /** The editor's file is gone until the page has been loaded `loads` times more. */
  async function rebuild(page, loads: number) {
    const seen = { loads: 0, checks: 0 };
    await page.route('**/assets/editor-page-*', (route) =>
      seen.loads < loads ? route.fulfill({ status: 404 }) : route.continue(),
    );
    await page.route(
      ({ pathname }) => pathname === '/',
      async (route) => {
        if (route.request().isNavigationRequest()) return route.continue(void seen.loads++);
        await route.fulfill({ body: '<script type="module" src="./assets/next.js"></script>' });
        seen.checks++;
      },
    );
    return seen;
  }

  test('it reloads, and opens what was asked for', async ({ page }) => {
    await page.goto('');
    const seen = await rebuild(page, 1);
    await page.getByRole('link', { name: 'Editor' }).click();
    await expect(page.getByRole('application')).toBeVisible();
    expect(seen.loads).toBe(1);
  });

  test('it reloads only once, even if that does not help', async ({ page }) => {
    await page.goto('');
    const seen = await rebuild(page, Infinity);
    await page.getByRole('link', { name: 'Editor' }).click();
    await expect.poll(() => seen.checks).toBe(2);
    await page.getByRole('link', { name: 'See all the games' }).click();
    await expect(page.getByRole('link', { name: 'Editor' })).toBeVisible();
    expect(seen.loads).toBe(1);
  });
});

test("after midnight UTC, a new game on the daily level's page is today's", async ({ page }) => {
  await page.clock.setFixedTime('2027-03-01T23:59:00Z');
  await page.goto('#/play/bricks/daily');
  await expectPhase(page, 'start');
  await page.clock.setFixedTime('2027-03-02T00:00:01Z');
  await button(page, 'Start').click();
  await expectPhase(page, 'serving');
  await page.keyboard.press('Enter');
  await expectPhase(page, 'playing');
  await page.keyboard.press('p');
  await expect.poll(() => stored(page, 'underway/bricks/daily/2027-03-02')).toBeDefined();
  expect(await stored(page, 'underway/bricks/daily/2027-03-01')).toBeUndefined();
});

test('a daily level that is left before midnight can be finished after it', async ({ page }) => {
  await page.clock.setFixedTime('2027-03-01T23:59:00Z');
  await page.goto('#/play/bricks/daily');
  await button(page, 'Start').click();
  await page.keyboard.press('Enter');
  await expectPhase(page, 'playing');
  await page.keyboard.press('p');
  await page.clock.setFixedTime('2027-03-02T00:00:01Z');
  await page.reload();
  await expect(button(page, 'Start')).toBeVisible();
  await button(page, 'Finish 2027-03-01').press('Enter');
  await expect(page.getByText('Just as you left it.')).toBeVisible();
});

test('a file dropped on a game in progress leaves the game to be continued', async ({ page }) => {
  await openGame(page);
  await press(page, 'Enter', 'Enter');
  await expectPhase(page, 'playing');
  await page.clock.resume();
  await dropText(page, 'not a level');
  await expect(page.getByRole('heading', { name: 'Level sets' })).toBeVisible();
  await page.goBack();
  await expect(button(page, /^Continue/)).toBeVisible();
});
