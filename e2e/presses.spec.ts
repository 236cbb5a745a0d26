// No second press works the screen that the first one led to.
import { button, card, expect, expectPhase, openGame, press, runUntil, test } from './arcade.js';

async function centreOf(locator): Promise<[number, number]> {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test.use({ reducedMotion: 'reduce' });

test('Space twice on the end screen goes one screen on', async ({ page }) => {
  await openGame(page);
  await press(page, 'Enter', 'Enter');
  await runUntil(page, 'over');
  await press(page, 'Space', 'Space');
  await expectPhase(page, 'start');
  await page.clock.runFor(400);
  await press(page, 'Space');
  await expectPhase(page, 'serving');
});

test('keys of play do not work a menu that has just interrupted it', async ({ page }) => {
  await openGame(page);
  await press(page, 'Enter', 'Enter');
  await page.keyboard.down('s');
  // A stall pauses the game.
  await page.clock.fastForward(600);
  await expectPhase(page, 'paused');
  const first = await page.locator(':focus').textContent();
  await press(page, 'Space', 'ArrowDown');
  await page.clock.runFor(600);
  await page.keyboard.down('s');
  await expectPhase(page, 'paused');
  await expect(page.locator(':focus')).toHaveText(first);
  await press(page, 'Space');
  await expectPhase(page, 'playing');
});

test('a double click on "Leave this game" in a trial stays in the editor', async ({ page }) => {
  await page.goto('');
  await page.goto('#/edit');
  await page.locator('.grid').click();
  await button(page, 'Play').click();
  await button(page, 'Leave this game').dblclick();
  await expect(page.locator('.grid')).toBeFocused();
  await page.waitForTimeout(300);
  expect(page.url()).toContain('#/edit');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  test('a double tap on Quit opens no card, and a later tap does', async ({ page }) => {
    await openGame(page);
    const [x, y] = await centreOf(button(page, 'Quit'));
    await page.touchscreen.tap(x, y);
    await expect(card(page, 'Campaign')).toBeVisible();
    // Whatever the layout, a card is then under the finger.
    await card(page, 'PiBreaker').evaluate(
      (element, y) => scrollBy(0, element.getBoundingClientRect().y + 40 - y),
      y,
    );
    await page.clock.runFor(150);
    await page.touchscreen.tap(x + 15, y);
    await page.clock.runFor(500);
    expect(page.url()).not.toContain('play');
    await page.touchscreen.tap(x + 15, y);
    await expect(page).toHaveURL(/play/);
  });
});
