// What was stored with a release opens whole. test/released/README.md says what the fixtures hold.
import { readFileSync } from 'node:fs';
import { decodeReplay } from '../dist/session/replay/format.js';
import { seedStore } from '../test/released/browser-store.js';
import { button, card, expect, expectPhase, findColour, test } from './arcade.js';

const FOLDER = 'test/released/fixtures/0.1.0';
const read = (name: string) => readFileSync(`${FOLDER}/${name}`, 'utf8');
const LINKS = JSON.parse(read('links.json'));
const PLAYED_ON = new Date('2027-01-04T13:00Z');

test.use({ timezoneId: 'UTC' });

/** As a screen reader does. A key or a mouse, this quick, would be taken for a double press. */
async function activate(control) {
  await expect(control).toBeVisible();
  await control.dispatchEvent('click');
}

const choose = (page, name: string | RegExp) => activate(button(page, name));
const expectButton = (page, name: string | RegExp) => expect(button(page, name)).toBeVisible();
const expectText = (page, text: string | RegExp) => expect(page.getByText(text)).toBeVisible();

async function openGame(page, name: string) {
  await page.goto('about:blank');
  await page.goto(`#/play/${name}`);
  await expectPhase(page, 'start');
}

async function openSet(page, title: string) {
  await page.goto('#/sets');
  await activate(page.getByRole('link', { name: title, exact: true }));
  await expectPhase(page, 'start');
}

async function download(page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), choose(page, name)]);
  return readFileSync(await file.path());
}

/** A replay's last hash covers the score, the lives, and where each ball, paddle and brick is. */
async function expectToContinue(page, label: string, left: string) {
  await choose(page, new RegExp(`^${label}`));
  await expectPhase(page, 'paused');
  await choose(page, 'Watch replay');
  await expectPhase(page, 'replay');
  const { result } = decodeReplay(readFileSync(`${FOLDER}/${left}-under-way.carom`));
  expect(decodeReplay(await download(page, 'Save')).result).toEqual(result);
}

async function expectVerified(page, heading: RegExp) {
  await expectPhase(page, 'replay');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
  await expectText(page, 'verified');
}

async function seedBrowser(page) {
  // A page of this origin on which Carom does not run.
  await page.goto('icon.svg');
  await page.evaluate(seedStore, JSON.parse(read('browser.json')));
}

async function restoreBackup(page) {
  await page.goto('#/data');
  await page.getByLabel('Restore').setInputFiles(`${FOLDER}/backup.json`);
  await expectText(page, /Restored/);
}

for (const [source, fill] of [
  ['the browser’s store', seedBrowser],
  ['the backup', restoreBackup],
]) {
  test.describe(`${source} of 0.1.0`, () => {
    test.beforeEach(async ({ page }) => {
      await page.clock.setSystemTime(PLAYED_ON);
      await fill(page);
    });

    test('keeps the best and its replay, the top ten, keys, options and settings', async ({
      page,
    }) => {
      await openGame(page, 'bricks/classic');
      await expectText(page, /High score 2,?400/);
      await expectButton(page, 'Turn sound on');
      await choose(page, 'Top ten');
      await expect(page.getByRole('row').filter({ has: page.getByRole('cell') })).toHaveText([
        /^1ZOË2,?400.*2027/,
        /^2AB300.*2027/,
      ]);
      await choose(page, 'Done');
      await choose(page, 'Settings');
      await expectButton(page, 'Effects: Off');
      await choose(page, 'Keys');
      await expectButton(page, 'Move: left: J');
      await expectButton(page, 'Move: right: L');

      await openGame(page, 'bricks/classic');
      await choose(page, 'Watch your best');
      await expectVerified(page, /lost, score 2,?400/);

      await openGame(page, 'tennis/ping-duel');
      await choose(page, 'Options');
      for (const option of ['Left: Easy computer', 'Win by two: On', 'Court: Your picture'])
        await expectButton(page, option);
    });

    test('keeps the stars, and each game goes on where it was left', async ({ page }) => {
      await openGame(page, 'bricks/campaign');
      await expectText(page, '3 of 180 stars');
      await expectText(page, /High score 7,?100/);
      await expectToContinue(page, 'Continue: level 2', 'campaign');
      // This time it reads whatever the first opening wrote back.
      await openGame(page, 'bricks/campaign');
      await choose(page, /^Continue: level 2/);
      await choose(page, 'Resume');
      await expectText(page, /Score 7,?100\. Level 2\. 2 lives left\./);

      await openGame(page, 'bricks/co-op');
      await expectText(page, 'High score 100');
      await expectToContinue(page, 'Continue: level 1', 'co-op');
      await openGame(page, 'bricks/daily');
      await expectText(page, 'High score 600');
      await expectToContinue(page, 'Continue', 'daily');
    });

    test('keeps both level sets, with their progress and their games', async ({ page }) => {
      await page.goto('#/sets');
      await expect(card(page, 'Harbour')).toContainText('1 of 3 cleared');
      await activate(page.getByRole('link', { name: 'Edit My levels' }));
      expect(`${await download(page, 'Download')}`).toBe(read('own-set.txt'));
      await openSet(page, 'My levels');
      await expectText(page, 'High score 300');
      await expectToContinue(page, 'Continue: level 1', 'own-set');
      await openSet(page, 'Harbour');
      await expectButton(page, 'Difficulty: Medium');
      await expectText(page, 'High score 300');
      await expectToContinue(page, 'Continue: level 2', 'imported-set');
    });
  });
}

test('the picture, the initials, and a best that 0.1.0 left in its journal are kept', async ({
  page,
}) => {
  await seedBrowser(page);
  await openGame(page, 'bricks/pibreaker');
  await expectText(page, /High score 1$/);

  // Level 4, left alone, scores one point and loses the ball.
  await choose(page, 'Level selector');
  await choose(page, '4');
  await expectPhase(page, 'serving');
  await page.keyboard.press('Enter');
  await choose(page, /^Top ten: number/);
  await expect(page.getByLabel('Your initials')).toHaveValue('AB');

  await openGame(page, 'tennis/ping-duel');
  // Magenta, under the court's shade.
  const search = { field: 500, region: [10, 200, 10, 10], colour: [153, 0, 153] };
  await expect.poll(() => findColour(page, search)).not.toBeNull();
});

test('the links of 0.1.0 open', async ({ page }) => {
  await page.goto(LINKS.breakoutReplay);
  await expectVerified(page, /Breakout.*lost, score 2,?400/);
  await page.goto(LINKS.campaignReplay);
  await expectVerified(page, /Campaign.*won, score 6,?500/);
  await page.goto(LINKS.level);
  await expect(page.getByRole('dialog', { name: 'Bridge <1>' })).toBeVisible();
  await choose(page, 'Edit a copy');
  const firstLevelOf = (text: string) => /level: .*\n(.+\n)+/.exec(text)[0];
  expect(firstLevelOf(`${await download(page, 'Download')}`)).toBe(
    firstLevelOf(read('own-set.txt')),
  );
});
