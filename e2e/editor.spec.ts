import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { lbreakoutLevel } from '../test/games/bricks/lbreakout-file.js';
import { button, card, expect, expectPhase, stored, test } from './arcade.js';
import { dropText } from './drop.js';

const grid = (page) => page.getByRole('application');
const brush = (page, name: string | RegExp) =>
  page.getByRole('radio', { name, exact: true }).check();
const expectSaved = (page) => expect(page.getByText('Saved', { exact: true })).toBeVisible();

async function placeOf(page, column: number, row: number) {
  const { x, y, width, height } = await grid(page).boundingBox();
  return [x + (width * (column + 0.5)) / 13, y + (height * (row + 0.5)) / 15] as const;
}

async function stroke(page, ...cells: [number, number][]) {
  await page.mouse.move(...(await placeOf(page, ...cells[0])));
  await page.mouse.down();
  for (const cell of cells) await page.mouse.move(...(await placeOf(page, ...cell)));
  await page.mouse.up();
}

/** The downloaded file, without its padding. */
async function fileOf(page, by = 'Download') {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, by).click()]);
  return readFileSync(await download.path(), 'utf8')
    .replace(/ +/g, ' ')
    .replace(/( \.)+$/gm, '');
}
const gridOf = async (page, by?: string) =>
  (await fileOf(page, by))
    .split(/level: .*\n/)
    .slice(1)
    .map((level) => level.trim());

test('paint, mirror, fill, undo and redo, all saved as it goes', async ({ page }) => {
  await page.goto('#/edit');
  await button(page, 'Mirror').click();
  await stroke(page, [4, 0], [4, 1], [6, 1]);
  await brush(page, 'Blue');
  await button(page, 'Fill').click();
  await stroke(page, [6, 0]);
  await brush(page, 'Extra life');
  await button(page, 'Fill').click();
  await stroke(page, [6, 1]);
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  expect(await gridOf(page)).toEqual(['. . . . R . . . R\n. . . . R R R R R']);
  await button(page, 'Redo').click();
  await page.keyboard.press('Control+Shift+z');
  await expectSaved(page);
  await page.reload();
  expect(await gridOf(page)).toEqual(['. . . . R B B B R\n. . . . R R R+life R R']);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('by keys alone, with several levels, and a warning for a brick that is walled in', async ({
  page,
}) => {
  await page.goto('#/edit');
  await brush(page, /^Bedrock/);
  await grid(page).focus();
  await page.keyboard.down('Space');
  for (const key of ['Right', 'Down', 'Down', 'Left']) await page.keyboard.press(`Arrow${key}`);
  await page.keyboard.up('Space');
  await brush(page, 'Red');
  await grid(page).press('ArrowUp');
  await grid(page).press('Enter');
  await expect(page.getByText('1 brick is walled in')).toBeVisible();
  await button(page, 'Duplicate').click();
  await grid(page).press('ArrowDown');
  await grid(page).press('Delete');
  await expect(page.getByText('walled in')).toHaveCount(0);
  await button(page, 'Move earlier').click();
  expect(await gridOf(page)).toEqual(['W W\nR W\n. W', 'W W\nR W\nW W']);
});

test('a level plays at once, the bot tries it, and the editor is as it was left', async ({
  page,
}) => {
  await page.goto('#/edit');
  await stroke(page, [0, 3], [12, 3]);
  await button(page, 'Play').click();
  await expectPhase(page, 'serving');
  await page.keyboard.press('Enter');
  await expectPhase(page, 'playing');
  await button(page, 'Leave this game').click();
  await button(page, 'Let the bot try').click();
  await expect(page.getByText(/The bot finished in \d+ s/)).toBeVisible();
  await button(page, 'Watch').click();
  await expectPhase(page, 'replay');
  await button(page, 'Close the replay').click();
  await button(page, 'Quit').click();
  await button(page, 'Undo').click();
  expect(await gridOf(page)).toEqual(['.']);
});

test('an address that is entered during a trial is followed', async ({ page }) => {
  await page.goto('#/edit');
  await stroke(page, [0, 3], [12, 3]);
  await expect(page).toHaveURL(/#\/edit\/own-/);
  await button(page, 'Play').click();
  await expectPhase(page, 'serving');
  await page.goto('#/play/bricks/classic');
  await expectPhase(page, 'start');
  await expect(page).toHaveURL(/#\/play\/bricks\/classic$/);
});

test("a link, a file and a second tab never overwrite the player's own level", async ({
  page,
  context,
}) => {
  await page.goto('#/edit');
  await stroke(page, [0, 0]);
  await page.getByLabel('Level’s title').fill('<b>Mine</b>');
  await expectSaved(page);
  const own = page.url();
  const tab = await context.newPage();
  await tab.goto(own);
  await expect(grid(tab)).toBeVisible();
  await page.bringToFront();
  await stroke(page, [1, 0]);
  await button(page, 'Share level').click();
  const link = await page.getByLabel('Link').inputValue();
  await stroke(tab, [5, 0]);
  await expect(tab.getByText('Another tab has changed this set')).toBeVisible();

  await page.goto(link);
  await expect(page.getByRole('dialog', { name: '<b>Mine</b>' })).toBeVisible();
  await button(page, 'Edit a copy').click();
  await stroke(page, [2, 0]);
  expect(await gridOf(page)).toEqual(['R R R']);
  const buffer = Buffer.from(lbreakoutLevel('Al', 'Theirs', ['g']));
  await page
    .getByLabel('Open a file')
    .setInputFiles({ name: 'My levels', mimeType: 'text/plain', buffer });
  await page.getByLabel('Level’s title').fill('Changed');
  await expectSaved(page);
  expect(await fileOf(page)).toBe(
    'set: My levels\nrules: lbreakout\n\nlevel: Changed\nauthor: Al\nB\n',
  );

  await page.getByRole('link', { name: 'Sets' }).click();
  await expect(page.getByRole('listitem')).toHaveCount(4);
  await page.goto(own);
  expect(await gridOf(page)).toEqual(['R R']);
  await page.goto(link.slice(0, -5));
  await expect(page.getByText('the level link: it is cut off')).toBeVisible();
});

test('with storage blocked, every way out asks first, and the file is offered', async ({
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await page.goto('#/data');
  await page.goto('#/edit');
  await stroke(page, [0, 0]);
  await expect(page.getByText('This is not saved')).toBeVisible();
  const file = { name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('B') };
  const waysOut = [
    () => page.evaluate(() => history.back()),
    () => page.getByRole('link', { name: 'Sets' }).click(),
    () => page.getByLabel('Open a file').setInputFiles(file),
    () => dropText(page, 'B'),
    () => page.evaluate(() => location.reload()),
  ];
  for (const leave of waysOut) {
    await Promise.all([page.waitForEvent('dialog').then((dialog) => dialog.dismiss()), leave()]);
    await expect.poll(() => page.evaluate(() => location.hash)).toBe('#/edit');
  }
  expect(await gridOf(page, 'Keep it as a file')).toEqual(['R']);
  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('link', { name: 'Sets' }).click();
  await expect(page.getByRole('heading', { name: 'Level sets' })).toBeVisible();
});

test('a file that is opened is kept, before any change to it', async ({ page }) => {
  await page.goto('#/edit');
  const buffer = Buffer.from('level: One\nB B');
  await page
    .getByLabel('Open a file')
    .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer });
  await expectSaved(page);
  await page.reload();
  expect(await gridOf(page)).toEqual(['B B']);
});

test('stars and the saved game stay with their levels through a rename, a move and a new level', async ({
  page,
}) => {
  await page.goto('#/edit');
  const buffer = Buffer.from(
    'set: Mine\nrules: campaign\nlevel: One\nR\nlevel: Two\nB\nlevel: Three\nG',
  );
  await page
    .getByLabel('Open a file')
    .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer });
  await expectSaved(page);
  const id = page.url().split('/').at(-1);
  const value = [
    ['One', 2],
    ['Three', 3],
  ];
  await stored(page, `progress/bricks/campaign/${id}`, { version: 1, value });
  await page.goto(`#/set/${id}/2`);
  await expectPhase(page, 'serving');
  await page.keyboard.press('Enter');
  await expectPhase(page, 'playing');

  await page.goto(`#/edit/${id}`);
  await page.getByLabel('Level’s title').fill('Renamed');
  await button(page, 'Move later').click();
  await page.getByRole('radio', { name: '3. Three' }).check();
  await button(page, 'Delete').click();
  await button(page, 'Add a level').click();
  await page.getByLabel('Level’s title').fill('Three');
  await expectSaved(page);
  await page.getByRole('link', { name: 'Sets' }).click();
  await expect(card(page, 'Mine')).toContainText('1 of 3 cleared');
  await page.getByRole('link', { name: 'Mine', exact: true }).click();
  await expect(button(page, /^Continue: level 1/)).toBeVisible();
  await button(page, 'Level selector').click();
  await expect(page.locator('.carom-item', { hasText: '★' })).toHaveText([/^2.*★★(?!★)/]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  test('a finger paints, and nothing is wider than the screen', async ({ page }) => {
    await page.goto('#/edit');
    await page.touchscreen.tap(...(await placeOf(page, 2, 1)));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    expect(await gridOf(page)).toEqual(['.\n. . R']);
  });
});

test('a set of hundreds of levels is shown a part at a time', async ({ page }) => {
  const text = Array.from({ length: 450 }, (_, at) => `level: L${at + 1}\nB B\n`).join('');
  await page.goto('#/edit');
  await page
    .getByLabel('Open a file')
    .setInputFiles({ name: 'many.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await page.getByLabel('Levels on show').selectOption('401 to 450');
  await expect(page.getByRole('radio', { name: '401. L401' })).toBeChecked();
  await expect(
    page.getByRole('radiogroup', { name: 'Level', exact: true }).getByRole('radio'),
  ).toHaveCount(50);
});
