import { expect, expectPhase, openGame, PIBREAKER, scoreOnePoint, stored, test } from './arcade.js';

const KEY = 'best/bricks/pibreaker';

test('the high score survives a reload', async ({ page }) => {
  await openGame(page);
  await scoreOnePoint(page);
  await expect(page.getByText('High score 1: a new best!')).toBeVisible();
  await expect.poll(() => stored(page, KEY)).toEqual({ version: 1, value: { usual: 1 } });
  await page.reload();
  await expect(page.getByText('High score 1')).toBeVisible();
});

test('fault 20: with storage blocked, it plays on and says so', async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('denied', 'SecurityError');
    };
  });
  await openGame(page);
  await expect(page.getByRole('status')).toContainText('will not be kept');
  await scoreOnePoint(page);
});

test('fault 20: a save cut off half way says so, and leaves what was there', async ({ page }) => {
  await openGame(page);
  const before = await stored(page, KEY, { version: 1, value: { usual: 0 } });
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      const request = put.call(this, value, key);
      request.addEventListener('success', () => this.transaction.abort());
      return request;
    };
  });
  await scoreOnePoint(page);
  await expect(page.getByRole('status')).toContainText('blocked or full');
  expect(await stored(page, KEY)).toEqual(before);
});

test('fault 20: damaged data is set aside, and it says so', async ({ page }) => {
  await openGame(page);
  await stored(page, KEY, 'garbage');
  await scoreOnePoint(page);
  await expect(page.getByRole('status')).toContainText('damaged');
  expect(await stored(page, KEY)).toEqual({ version: 1, value: { usual: 1 }, damaged: 'garbage' });
});

test('fault 20: a lower score does not overwrite what another tab has saved', async ({
  page,
  context,
}) => {
  await openGame(page);
  const other = await context.newPage();
  await other.goto(PIBREAKER);
  await expectPhase(other, 'start');
  await stored(other, KEY, { version: 1, value: { usual: 90 } });
  await scoreOnePoint(page);
  expect(await stored(page, KEY)).toEqual({ version: 1, value: { usual: 90 } });
});
