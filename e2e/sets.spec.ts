import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { lacks } from '../scripts/needs.js';
import { SETS_FOLDER } from '../test/games/bricks/debian-sets.js';
import { lbreakoutLevel } from '../test/games/bricks/lbreakout-file.js';
import { button, card, expect, expectPhase, scoreOf, stored, test } from './arcade.js';

const MARKUP = '<img src=x onerror=alert(1)>';
/** Its first level has nothing to break, and so ends at once. */
const SET = lbreakoutLevel(MARKUP, 'Vault', ['E']) + lbreakoutLevel('Zoë', 'Château', ['dddd']);

async function drop(page, ...files: string[]) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
}

function folderOf(files: Record<string, string>) {
  const folder = test.info().outputPath('sets');
  mkdirSync(`${folder}/more`, { recursive: true });
  for (const [name, text] of Object.entries(files))
    writeFileSync(`${folder}/${name}`, text, 'latin1');
  return folder;
}

test("Debian's whole folder, dropped on the page, is kept and can be searched", async ({
  page,
}) => {
  test.skip(lacks('sets'));
  await page.goto('');
  await expect(page.getByRole('heading', { name: 'Campaign' })).toBeVisible();
  await drop(page, SETS_FOLDER);
  await expect(page.getByText('Read 113 of 113 files.')).toBeVisible({ timeout: 30_000 });
  await page.reload();
  await expect(page.getByText('this device: 2,416')).toBeVisible();
  await expect(card(page, 'Afl').locator('canvas')).toBeVisible();
  await page.getByRole('searchbox').fill('AFL lions');
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await page.getByRole('link', { name: /^3\. / }).click();
  await expectPhase(page, 'serving');
});

test('one file plays at once, its words stay text, and only a level that was cleared counts', async ({
  page,
}) => {
  await page.goto('#/sets');
  await page.getByLabel('Add files').setInputFiles(`${folderOf({ Mine: SET })}/Mine`);
  await expect(page.getByText(`By ${MARKUP} and others`)).toBeVisible();
  await button(page, 'Start').click();
  await button(page, 'Next level').click();
  await button(page, 'Pause').click();
  await button(page, 'Skip level').click();
  await expect(page.getByText('Level skipped')).toBeVisible();
  await button(page, 'Quit').click();
  await expect(card(page, 'Mine')).toContainText(`${MARKUP}, Zoë2 levels`);
  await page.getByRole('searchbox').fill('chateau');
  await expect(page.getByRole('link', { name: '2. Château' })).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  page.on('dialog', (dialog) => dialog.accept());
  await button(page, 'Remove Mine').click();
  await expect(page.getByRole('listitem')).toHaveCount(0);
});

test('a bad file stops no other, a damaged one is offered in part, and namesakes are both kept', async ({
  page,
}) => {
  const folder = folderOf({
    Bad: '\0\x01',
    Cut: SET.slice(0, -40),
    Twin: SET,
    'more/Twin': SET + SET,
    '.hidden': 'B',
  });
  await page.goto('#/sets');
  await page.getByLabel('Add a folder').setInputFiles(folder);
  await expect(page.getByRole('status')).toContainText('Read 3 of 4 files.');
  await expect(page.getByRole('status')).toContainText('Bad, line 1: this is not text');
  await expect(card(page, 'Cut')).toContainText(/1 level.*Cut, line 80: a row needs 14/);
  await expect(card(page, 'Twin')).toHaveCount(2);
});

test('version 1 sets open whole', async ({ page }) => {
  await page.goto('#/sets');
  await expect(page.getByText('this device: 0')).toBeVisible();
  const record = JSON.parse(readFileSync('test/saves/fixtures/set-1.json', 'utf8'));
  record.value.bytes = new TextEncoder().encode(record.value.bytes);
  await stored(page, 'set/own-1', record);
  await page.reload();
  await page.getByRole('link', { name: 'Edit Old' }).click();
  await page.getByRole('application').focus();
  await expect(page.getByText('Row 1, column 1. Red; holds Extra life.')).toBeVisible();
});

test('the campaign resumes after a reload in the middle of a rally', async ({ page }) => {
  await page.goto('#/play/bricks/campaign');
  await button(page, 'Start').click();
  await page.keyboard.press('Enter');
  await expect(page.locator('canvas')).toHaveAccessibleName(/score [1-9]/);
  await page.reload();
  await button(page, 'Continue: level 1').click();
  await button(page, 'Resume').press('Enter');
  await expect(page.locator('canvas')).toHaveAccessibleName(/score [1-9]/, { timeout: 500 });
});

test('the campaign resumes after a closed tab, and its far levels are locked', async ({
  page,
  context,
}) => {
  await page.goto('');
  await card(page, 'Campaign').click();
  await expectPhase(page, 'serving');
  await page.keyboard.press('Enter');
  await expect(page.locator('canvas')).toHaveAccessibleName(/score [1-9]/);
  await page.keyboard.press('p');
  await expect
    .poll(async () => (await stored(page, 'underway/bricks/campaign'))?.value[0]?.ticks)
    .toBeGreaterThan(0);
  // The score stands still, and is told, during the count that leads back in.
  const scoreDuringCount = async (tab) => {
    await button(tab, 'Resume').press('Enter');
    await expect(tab.locator('.carom-count')).toBeVisible();
    return scoreOf(tab);
  };
  const score = await scoreDuringCount(page);
  await page.close();

  const tab = await context.newPage();
  await tab.goto('#/play/bricks/campaign');
  await button(tab, 'Level selector').click();
  await expect(tab.getByRole('button', { name: /^3 / })).toBeEnabled();
  await expect(button(tab, '4')).toBeDisabled();
  await tab.keyboard.press('Escape');
  await button(tab, 'Continue: level 1').click();
  await expectPhase(tab, 'paused');
  expect(await scoreDuringCount(tab)).toBe(score);
});

test('the selector of a long set opens on the level under way, and keys cross all of it', async ({
  page,
}) => {
  await page.goto('#/sets');
  const levels = Array.from({ length: 450 }, (_, index) => `level: L${index}\nb b b`);
  const buffer = Buffer.from(`rules: lbreakout\n${levels.join('\n')}`);
  await page
    .getByLabel('Add files')
    .setInputFiles({ name: 'long.txt', mimeType: 'text/plain', buffer });
  await button(page, 'Level selector').click();
  await page.locator('.carom-item', { hasText: /^298/ }).press('Enter');
  await page.keyboard.press('Enter');
  await expectPhase(page, 'playing');
  await page.reload();
  await button(page, 'Level selector').click();
  const cursor = page.locator('.carom-item:focus');
  for (const [key, level] of [
    ['Shift', 298],
    ['ArrowDown', 303],
    ['ArrowUp', 298],
  ]) {
    await page.keyboard.press(key);
    await expect(cursor).toHaveText(new RegExp(`^${level}`));
    await expect(cursor).toBeInViewport({ ratio: 0.9 });
  }
});
