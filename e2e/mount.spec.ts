// The library's `mount`, in a page of someone else's.
import { build } from 'vite';
import { expect, expectPhase, press, runUntil, test } from './arcade.js';

let script: string;
let stylesBefore: string[][];

const stylesOutside = (page) =>
  page
    .locator('html, body, body > :not(#game, script)')
    .evaluateAll((elements) =>
      elements.map((element) =>
        [...element.computedStyleMap()].map(([name, value]) => `${name}: ${value}`),
      ),
    );

test.beforeAll(async () => {
  const lib = { entry: 'e2e/own-page.js', formats: ['iife' as const], name: 'page' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, lib },
  });
  script = output[0].code;
});

test.beforeEach(async ({ page }) => {
  const body =
    '<!doctype html><h1>Mine</h1><input aria-label="Name"><button>Go</button><div id="game"></div>';
  const headers = { 'Content-Security-Policy': "default-src 'none'; script-src 'unsafe-inline'" };
  await page.route('**/own-page', (route) =>
    route.fulfill({ contentType: 'text/html', headers, body }),
  );
  await page.clock.install({ time: 0 });
  await page.goto('own-page');
  await page.locator('#game').evaluate(({ style }) => (style.height = '500px'));
  stylesBefore = await stylesOutside(page);
  await page.addScriptTag({ content: script });
  await expectPhase(page, 'start');
  await page.clock.pauseAt(3_600_000);
});

test('clearing the last level shows the win screen, and Quit leaves the element empty', async ({
  page,
}) => {
  await press(page, 'Enter', 'Enter');
  await runUntil(page, 'over');
  await expect(page.getByRole('dialog')).toHaveText(
    'You win!Score 1High score 1: a new best!Play againWatch replaySave replayTop ten: number 1Quit',
  );
  await press(page, 's', 's', 's', 's', 'Enter');
  await expect(page.locator('#game')).toBeEmpty();
});

test('the rest of the page keeps its keys', async ({ page }) => {
  await page.getByLabel('Name').click();
  await page.keyboard.type('wasd pm');
  await expect(page.getByLabel('Name')).toHaveValue('wasd pm');
});

test('it brings its own style, under a policy that allows none, and styles nothing else', async ({
  page,
}) => {
  await expect(page.getByRole('button', { name: 'Start' })).toHaveCSS(
    'background-color',
    'rgb(255, 213, 61)',
  );
  expect(await stylesOutside(page)).toEqual(stylesBefore);
});
