// A game that throws says so in the page.
import { build } from 'vite';
import { button, expect, expectPhase, test } from './arcade.js';

// A demonstration behind the start screen would reach the fault before the test does.
test.use({ reducedMotion: 'reduce' });

let script: string;

test.beforeAll(async () => {
  const lib = { entry: 'e2e/faulty-page.js', formats: ['iife' as const], name: 'page' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, lib },
  });
  script = output[0].code;
});

for (const [entry, from] of [
  ['step', 20],
  ['draw', 20],
  ['status', 20],
  ['start', 0],
] as const) {
  test(`an error in ${entry}() is shown with its place, and the game can be left`, async ({
    page,
  }) => {
    const body = '<!doctype html><div id="game" style="height: 500px"></div>';
    await page.route('**/own-page', (route) => route.fulfill({ contentType: 'text/html', body }));
    await page.goto('own-page');
    await page.addScriptTag({ content: script });
    await page.evaluate(([entry, from]) => window.mountFaulty(entry, from), [entry, from]);
    if (from > 0) {
      await expectPhase(page, 'start');
      await page.keyboard.press('Enter');
    }
    await expect(page.getByRole('alert')).toContainText(
      `Mine: ${entry}() threw RangeError: no such ball, at `,
    );
    await button(page, 'Leave this game').click();
    await expect(page.locator('#game')).toBeEmpty();
  });
}
