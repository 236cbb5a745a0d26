import { readFileSync } from 'node:fs';
import {
  button,
  card,
  expect,
  expectPhase,
  openGame,
  PIBREAKER,
  press,
  scoreOf,
  scoreOnePoint,
  stored,
  test,
} from './arcade.js';

const KEY = 'best/bricks/pibreaker';

test('the high score survives a reload', async ({ page }) => {
  await openGame(page);
  await scoreOnePoint(page);
  await expect(page.getByText('High score 1: a new best!')).toBeVisible();
  await expect.poll(() => stored(page, KEY)).toEqual({ version: 1, value: { usual: 1 } });
  await page.reload();
  await expect(page.getByText('High score 1')).toBeVisible();
});

test('with storage blocked, it plays on and says so', async ({ page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('denied', 'SecurityError');
    };
  });
  await openGame(page);
  await expect(page.getByRole('status')).toContainText('will not be kept');
  await scoreOnePoint(page);
});

test('a save cut off half way says so, and leaves what was there', async ({ page }) => {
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

test('damaged data is set aside, and it says so', async ({ page }) => {
  await openGame(page);
  await stored(page, KEY, 'garbage');
  await scoreOnePoint(page);
  await expect(page.getByRole('status')).toContainText('damaged');
  expect(await stored(page, KEY)).toEqual({ version: 1, value: { usual: 1 }, damaged: 'garbage' });
});

test('a lower score does not overwrite what another tab has saved', async ({ page, context }) => {
  await openGame(page);
  const other = await context.newPage();
  await other.goto(PIBREAKER);
  await expectPhase(other, 'start');
  await stored(other, KEY, { version: 1, value: { usual: 90 } });
  await scoreOnePoint(page);
  expect(await stored(page, KEY)).toEqual({ version: 1, value: { usual: 90 } });
});

/** As when the disk is slow, nothing is read or written until the page sets `isFree`. */
function holdUpStorage(page) {
  return page.evaluate(async () => {
    const opening = indexedDB.open('carom');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const saves = opening.result.transaction('saves', 'readwrite').objectStore('saves');
    const ask = () => window.isFree || (saves.get('').onsuccess = ask);
    ask();
  });
}

for (const leaving of ['reloaded', 'closed']) {
  test(`a page that is ${leaving} before storage answers keeps its game, results and settings`, async ({
    page,
    context,
  }) => {
    const address = '#/play/bricks/campaign';
    await openGame(page, address);
    await holdUpStorage(page);
    await press(page, 'Enter', 'm', 'Enter');
    while ((await scoreOf(page)).startsWith('0')) await page.clock.runFor(250);
    const score = await scoreOf(page);
    let tab = page;
    if (leaving === 'reloaded') await page.reload();
    else {
      await page.close();
      tab = await context.newPage();
      await tab.goto(address);
    }
    await expect(button(tab, 'Continue: level 1')).toBeVisible();
    await expect(tab.getByText(`High score ${parseInt(score)}`)).toBeVisible();
    const top = await stored(tab, 'top/bricks/campaign/usual');
    const replay = await stored(tab, 'replay/bricks/campaign/usual');
    expect([top.value[0].value, replay.value.result]).toEqual([parseInt(score), parseInt(score)]);
    expect(await stored(tab, 'settings')).toEqual({ version: 1, value: { isMuted: true } });
    await button(tab, 'Continue: level 1').click();
    await tab.keyboard.press('p');
    expect(await scoreOf(tab)).toBe(score);
    expect(await tab.evaluate(() => localStorage.length)).toBe(0);
  });
}

for (const moment of ['load', 'return']) {
  test(`at a ${moment} a version 1 journal is finished, but not over what has been saved since`, async ({
    page,
  }) => {
    await openGame(page);
    await stored(page, KEY, { version: 1, value: { usual: 4 } });
    await stored(page, 'best/bricks/classic', { version: 1, value: { usual: 900 } });
    const journal = JSON.parse(readFileSync('test/saves/fixtures/journal-1.json', 'utf8'));
    await page.evaluate((items) => void Object.assign(localStorage, items), journal);
    if (moment === 'load') await page.reload();
    else await page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect(page.getByText('High score 5')).toBeVisible();
    expect((await stored(page, 'best/bricks/classic')).value).toEqual({ usual: 900 });
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });
}

test('with slow storage a card waits at the start screen, and the game under way is kept', async ({
  page,
}) => {
  await page.goto('#/play/bricks/campaign');
  await button(page, 'Level selector').click();
  await button(page, /^2 /).press('Enter');
  await page.keyboard.press('Enter');
  await expectPhase(page, 'playing');
  await button(page, 'Leave this game').click();
  await holdUpStorage(page);
  await card(page, 'Campaign').click();
  await expectPhase(page, 'start');
  await page.evaluate(() => (window.isFree = true));
  await expect(button(page, 'Continue: level 2')).toBeVisible();
});

test('after a reload in a rally, the game, its best, its top ten and its replay all agree', async ({
  page,
}) => {
  await openGame(page);
  await press(page, 's', 'Enter', 's', 's', 's', 'Enter', 'Enter');
  while ((await scoreOf(page)) === '0') await page.clock.runFor(100);
  await page.reload();
  await expect(page.getByText('High score 1')).toBeVisible();
  await button(page, 'Top ten').click();
  await expect(page.getByRole('row')).toHaveText([/^1---1\d{4}-/]);
  await button(page, 'Done').click();
  await button(page, 'Watch your best').click();
  await expectPhase(page, 'replay');
  await page.clock.runFor(200);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('score 1');
  await button(page, 'Close the replay').click();
  await button(page, 'Continue: level 4').click();
  await button(page, 'Resume').click();
  expect(await scoreOf(page)).toBe('1');
});

test.describe('in Samoa', () => {
  test.use({ timezoneId: 'Pacific/Pago_Pago' });

  test('a top ten has the player’s own date', async ({ page }) => {
    await openGame(page);
    await page.clock.setSystemTime(new Date('2027-03-05T23:58:00-11:00'));
    await scoreOnePoint(page);
    await button(page, 'Top ten: number 1').click();
    await expect(page.getByRole('row')).toContainText('2027-03-05');
  });
});
