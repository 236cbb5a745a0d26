import {
  button,
  expect,
  expectPhase,
  findColour,
  findPaddle,
  hold,
  openGame,
  PIBREAKER,
  press,
  test,
} from './arcade.js';
import { installPads, padPress, plug } from './pads.js';

const batY = async (page, colour: number[]) =>
  (await findColour(page, { field: 780, region: [0, 80, 780, 420], colour })).y;
const RED = [255, 82, 82];
const YELLOW = [255, 213, 61];

/** A bat's blended edges are not its own colour, so it is found to a unit or so. */
async function expectBatsAt(page, left: number, right: number) {
  expect(Math.abs((await batY(page, RED)) - left)).toBeLessThan(1.5);
  expect(Math.abs((await batY(page, YELLOW)) - right)).toBeLessThan(1.5);
}

test('a pad plugged in late works the menus, and its stick at rest moves nothing', async ({
  page,
}) => {
  await page.addInitScript(installPads);
  await openGame(page);
  await plug(page, 0);
  await padPress(page, 0, 13, 0);
  await expectPhase(page, 'levels');
  await padPress(page, 0, 1, 0);
  await page.clock.runFor(1000);
  expect((await findPaddle(page)).x).toBeCloseTo(120, 0);
  await page.evaluate(() => (window.pads[0].axes[0] = 0.55));
  await page.clock.runFor(500);
  expect((await findPaddle(page)).x).toBeCloseTo(120 + 267 / 4, -1);
  await padPress(page, 0, 0, 9);
  await expectPhase(page, 'paused');
  await padPress(page, 0, 9);
  await page.clock.runFor(20_000);
  expect(await page.evaluate(() => window.rumbles.length)).toBeGreaterThan(0);
});

test('two pads have a bat each, and unplugging one pauses', async ({ page }) => {
  await page.addInitScript(installPads);
  await openGame(page, '#/play/tennis/pronguino');
  await plug(page, 0, 2);
  await padPress(page, 2, 0);
  await page.evaluate(
    () => ([window.pads[0].axes[1], window.pads[2].buttons[13].pressed] = [-1, true]),
  );
  await page.clock.runFor(600);
  await expectBatsAt(page, 130, 450);
  await page.evaluate(
    () => ((window.pads[0] = null), dispatchEvent(new Event('gamepaddisconnected'))),
  );
  await expect(page.getByText('A gamepad was unplugged.')).toBeVisible();
});

test('a pad chooses a game in the arcade', async ({ page }) => {
  await page.addInitScript(installPads);
  await page.goto('');
  await page.evaluate(() => window.plugPad(0));
  const hold = (each: number, pressed: boolean) =>
    page.evaluate(
      ([each, pressed]) => (window.pads[0].buttons[each].pressed = pressed),
      [each, pressed],
    );
  await hold(12, true);
  await expect(page.getByRole('link', { name: 'Campaign', exact: true })).toBeFocused();
  await hold(0, true);
  await expectPhase(page, 'serving');
  await page.waitForTimeout(500);
  await expectPhase(page, 'serving');
});

test('two people hold keys at once, and a tap within one frame counts', async ({ page }) => {
  await openGame(page, '#/play/tennis/pronguino');
  await press(page, 'Enter');
  for (const key of ['a', 'ArrowDown']) await page.keyboard.down(key);
  await page.clock.runFor(600);
  for (const key of ['a', 'ArrowDown']) await page.keyboard.up(key);
  await expectBatsAt(page, 130, 450);
  await press(page, 'z');
  expect(await batY(page, RED)).toBeGreaterThan(132);
});

test('a key moves the paddle in the very next frame', async ({ page }) => {
  await openGame(page);
  await press(page, 'Enter');
  const { x } = await findPaddle(page);
  await page.keyboard.down('d');
  await page.clock.runFor(16);
  expect((await findPaddle(page)).x).toBeGreaterThan(x + 1);
});

test('on AZERTY, with Caps Lock, keys go by position and bear their own letters', async ({
  page,
}) => {
  await page.addInitScript(
    () => (navigator.keyboard.getLayoutMap = async () => new Map([['KeyA', 'q']])),
  );
  await openGame(page);
  await expect(page.locator('kbd').first()).toHaveText('Q');
  await press(page, 'Enter');
  await page.locator(':focus').dispatchEvent('keydown', { code: 'KeyA', key: 'Q' });
  await page.clock.runFor(600);
  expect((await findPaddle(page)).x).toBeCloseTo(20, 0);
});

test('a key can be changed, and stays changed', async ({ page }) => {
  await page.goto(PIBREAKER);
  await button(page, 'Settings').click();
  await button(page, 'Keys').click();
  await button(page, /^Move: left/).click();
  await page.keyboard.press('p');
  await expect(page.getByText('P is taken.')).toBeVisible();
  await page.keyboard.press('j');
  await expect(button(page, 'Move: left: J')).toBeVisible();
  await page.waitForTimeout(200);
  await page.goto('about:blank');
  await openGame(page);
  await press(page, 'Enter');
  await hold(page, 'a', 300);
  expect((await findPaddle(page)).x).toBeCloseTo(120, 0);
  await hold(page, 'j', 600);
  expect((await findPaddle(page)).x).toBeCloseTo(20, 0);
});

test('sound starts with the first press, and again after the device has slept', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        window.audio = this;
      }
    };
  });
  await page.goto(PIBREAKER);
  await expectPhase(page, 'start');
  await page.keyboard.press('Enter');
  await expect.poll(() => page.evaluate(() => window.audio?.state)).toBe('running');
  await page.evaluate(() => window.audio.suspend());
  await page.mouse.click(450, 400);
  await expect.poll(() => page.evaluate(() => window.audio.state)).toBe('running');
});

test('in play, no key, drag or double click scrolls or selects', async ({ page }) => {
  await openGame(page);
  await page.evaluate(() => (document.body.style.height = '3000px'));
  await press(page, 'Enter', 'Space', 'PageDown', 'ArrowDown', 'End');
  await page.mouse.dblclick(100, 22);
  await page.mouse.down();
  await page.mouse.move(700, 690);
  await page.waitForTimeout(300);
  expect(
    await page.evaluate(() => [
      scrollY,
      `${getSelection()}`,
      getComputedStyle(document.querySelector('.carom-stage')).touchAction,
    ]),
  ).toEqual([0, '', 'none']);
});

test('F fills the screen, and leaving the game gives it back', async ({ page }) => {
  const isFull = () => page.evaluate(() => document.fullscreenElement !== null);
  await page.goto(PIBREAKER);
  await expectPhase(page, 'start');
  await page.keyboard.press('f');
  await expect.poll(isFull).toBe(true);
  await button(page, 'Quit').click();
  await expect.poll(isFull).toBe(false);
});

test('a paused game draws nothing, and a count leads back in', async ({ page }) => {
  await page.addInitScript(() => {
    const { setTransform } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.setTransform = function (...numbers) {
      window.paints = (window.paints ?? 0) + 1;
      setTransform.apply(this, numbers);
    };
  });
  await openGame(page);
  await press(page, 'Enter', 'Enter');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await page.waitForTimeout(300);
  await page.clock.runFor(100);
  const paints = await page.evaluate('paints');
  await page.clock.runFor(5000);
  expect(await page.evaluate('paints')).toBe(paints);
  await press(page, 'Enter');
  await expect(page.locator('.carom-count')).toHaveText('3');
  await page.clock.runFor(1300);
  await expect(page.locator('.carom-count')).toHaveCount(0);
});
