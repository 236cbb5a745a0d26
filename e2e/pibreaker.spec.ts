import AxeBuilder from '@axe-core/playwright';
import {
  expect,
  expectPhase,
  findBall,
  findPaddle,
  hold,
  onPage,
  openGame,
  PIBREAKER,
  press,
  runUntil,
  test,
} from './arcade.js';

test('keys start, steer and launch, and a lost ball leads to Game over and back', async ({
  page,
}) => {
  await openGame(page);
  await press(page, 'Enter');
  await expectPhase(page, 'serving');
  await hold(page, 'a', 240);
  expect((await findPaddle(page)).x).toBeCloseTo(120 - 267 * 0.24, -1);
  await hold(page, 'ArrowRight', 1000);
  expect((await findPaddle(page)).x).toBeCloseTo(220, 0);
  await press(page, 'Enter');
  await expectPhase(page, 'playing');
  await runUntil(page, 'over');
  await expect(page.getByRole('heading', { name: 'Game over' })).toBeVisible();
  await press(page, 'Enter');
  await expectPhase(page, 'start');
});

test('with the real clock, a game plays to its end', async ({ page }) => {
  await page.goto(PIBREAKER);
  for (const phase of ['start', 'serving']) {
    await expectPhase(page, phase);
    await page.keyboard.press('Enter');
  }
  await expectPhase(page, 'playing');
  await expectPhase(page, 'over');
});

test('one press never falls through two screens, however long it is held', async ({ page }) => {
  await openGame(page);
  const holdEnter = async () => {
    for (let repeat = 0; repeat < 4; repeat++) {
      await page.keyboard.down('Enter');
      await page.clock.runFor(100);
    }
  };
  await holdEnter();
  await expectPhase(page, 'serving');
  await page.keyboard.up('Enter');
  await holdEnter();
  await runUntil(page, 'over');
  await holdEnter();
  await expectPhase(page, 'over');
});

test('nor does a double click', async ({ page }) => {
  await openGame(page);
  await page.getByRole('button', { name: 'Level selector' }).dblclick();
  await expectPhase(page, 'levels');
  await page.getByRole('button', { name: '3' }).dblclick();
  await page.clock.runFor(100);
  await expectPhase(page, 'serving');
});

test('W and S walk the level selector, which stops at its ends', async ({ page }) => {
  await openGame(page);
  await press(page, 's', 'Enter', 'w');
  await expect(page.getByRole('button', { name: '1', exact: true })).toBeFocused();
  await press(page, 'ArrowRight', 'ArrowDown');
  await expect(page.getByRole('button', { name: '7' })).toBeFocused();
  await press(page, ...'s'.repeat(12));
  await expect(page.getByRole('button', { name: 'Back' })).toBeFocused();
  await press(page, 'Escape');
  await expectPhase(page, 'start');
});

test('pause holds the ball where it is', async ({ page }) => {
  await openGame(page);
  await press(page, 'Enter', 'Enter');
  await page.clock.runFor(200);
  await press(page, 'p');
  const before = await findBall(page);
  await page.clock.runFor(10_000);
  await expectPhase(page, 'paused');
  await press(page, 'Enter');
  await page.clock.runFor(1200);
  const { y } = await findBall(page);
  expect(before.y - y).toBeGreaterThan(0);
  expect(before.y - y).toBeLessThan(15);
});

test('the mouse steers from anywhere, and a click launches', async ({ page }) => {
  await openGame(page);
  await page.getByRole('button', { name: 'Start' }).click();
  const { x, y } = await onPage(page, 70, 100);
  await page.mouse.move(x, y);
  await page.clock.runFor(48);
  expect((await findPaddle(page)).x).toBeCloseTo(70, 0);
  await page.mouse.move(899, 10);
  await page.clock.runFor(48);
  expect((await findPaddle(page)).x).toBeCloseTo(220, 0);
  await expectPhase(page, 'serving');
  await page.mouse.click(x, y);
  await runUntil(page, 'playing');
});

test('impacts are heard, until the sound is turned off, which is remembered', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.heard.push(Math.max(...this.buffer.getChannelData(0).subarray(0, 2000)));
      start.call(this);
    };
  });
  const loudness = async () => {
    await press(page, 'Enter');
    // The audio device starts in real time.
    await new Promise((resolve) => setTimeout(resolve, 500));
    await press(page, 'Enter');
    await runUntil(page, 'over');
    return page.evaluate(() => window.heard.splice(0));
  };
  await openGame(page);
  const heard = await loudness();
  // Launch, wall, brick, wall, wall, game over.
  expect(heard).toHaveLength(6);
  expect(Math.min(...heard)).toBeGreaterThan(0.05);
  await press(page, 'm', 'Enter');
  await page.clock.runFor(400);
  expect(await loudness()).toEqual([]);
  await page.reload();
  await expect(page.getByRole('button', { name: 'Turn sound on' })).toBeVisible();
});

test('the start, selector, serve and pause screens have no accessibility violation', async ({
  page,
}) => {
  await page.goto(PIBREAKER);
  for (const [phase, keys] of [
    ['start', ['s', 'Enter']],
    ['levels', ['Enter']],
    ['serving', ['p']],
    ['paused', []],
  ] as const) {
    await expectPhase(page, phase);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    for (const key of keys) await page.keyboard.press(key);
  }
});

test('a wrong address says what is wrong, and links to the arcade', async ({ page }) => {
  await page.goto('#/play/bricks/chess');
  await expect(page.getByText('bricks has no rules "chess"')).toBeVisible();
  await page.getByRole('link').click();
  await expect(page.getByRole('link', { name: 'PiBreaker' })).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  test('a drag below the field steers, lifting launches, and a button pauses', async ({ page }) => {
    await openGame(page);
    await page.getByRole('button', { name: 'Start' }).tap();
    await expect(page.getByText('drag anywhere')).toBeVisible();
    const screen = await page.context().newCDPSession(page);
    const touch = async (type, touchPoints) => {
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
      await page.clock.runFor(48);
    };
    await touch('touchStart', [{ x: 300, y: 760 }]);
    await touch('touchMove', [{ x: (await onPage(page, 50, 0)).x, y: 740 }]);
    await expect
      .poll(async () => (await page.clock.runFor(16), (await findPaddle(page)).x))
      .toBeCloseTo(50, 0);
    await expectPhase(page, 'serving');
    await touch('touchEnd', []);
    await runUntil(page, 'playing');
    await page.getByRole('button', { name: 'Pause' }).tap();
    await expectPhase(page, 'paused');
  });
});
