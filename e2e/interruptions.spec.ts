import {
  expect,
  expectPhase,
  findBall,
  findPaddle,
  openGame,
  PIBREAKER,
  press,
  test,
} from './arcade.js';

// A browser under test is always focused and visible, so these send the events it would.
const setHidden = (page, hidden: boolean) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

test('a tab hidden for a minute comes back paused, with the ball where it was', async ({
  page,
}) => {
  await openGame(page);
  await press(page, 'Enter', 'Enter');
  await page.clock.runFor(200);
  const before = await findBall(page);
  await setHidden(page, true);
  await page.clock.runFor(60_000);
  await setHidden(page, false);
  await expectPhase(page, 'paused');
  expect(await findBall(page)).toEqual(before);
});

test('a page that stalls for 2 s pauses', async ({ page }) => {
  await page.goto(PIBREAKER);
  await expectPhase(page, 'start');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await page.evaluate(async () => {
    while (!document.querySelector('[data-phase=playing]'))
      await new Promise(requestAnimationFrame);
    for (const start = performance.now(); performance.now() - start < 2000;);
  });
  await expectPhase(page, 'paused');
  expect((await findBall(page)).y).toBeGreaterThan(250);
});

test('a key released while the window was left does not stick', async ({ page }) => {
  await openGame(page);
  await press(page, 'Enter');
  await page.keyboard.down('d');
  await page.clock.runFor(100);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expectPhase(page, 'paused');
  // The page never hears of the release.
  await press(page, 'Enter');
  const { x } = await findPaddle(page);
  await page.clock.runFor(1000);
  expect(x).toBeGreaterThan(130);
  expect(x).toBeLessThan(170);
  expect((await findPaddle(page)).x).toBe(x);
});

test('the ball is in the same place after half a second at 30, 60, 144 or 240 frames', async ({
  browser,
  baseURL,
}) => {
  const heights = [];
  for (const rate of [30, 60, 144, 240]) {
    const page = await browser.newPage({ baseURL, reducedMotion: 'reduce' });
    await page.addInitScript(() => {
      const waiting = [];
      window.requestAnimationFrame = (frame) => waiting.push(frame);
      window.frameAt = (ms) => waiting.splice(0).forEach((frame) => frame(ms));
    });
    await page.goto(PIBREAKER);
    await expectPhase(page, 'start');
    await page.keyboard.press('Enter');
    await page.evaluate(() => [1e6, 1e6 + 50].forEach(window.frameAt));
    await page.keyboard.press('Enter');
    await page.evaluate((rate) => {
      for (let frame = 1; frame <= rate / 2; frame++)
        window.frameAt(1e6 + 50 + (1000 * frame) / rate);
    }, rate);
    heights.push((await findBall(page)).y);
    await page.close();
  }
  expect(heights[0]).toBeLessThan(250);
  expect(new Set(heights).size).toBe(1);
});
