// Each game, played to its end screen or its first score.
import {
  expect,
  expectPhase,
  findColour,
  hold,
  onPage,
  openGame,
  passTime,
  press,
  runUntil,
  scoreOf,
  test,
} from './arcade.js';

const GREEN = [10, 154, 60];
const pingBat = (page, side: number) =>
  findColour(page, { field: 500, region: [250 * side, 0, 250, 299], colour: GREEN });
const heading = (page) => page.getByRole('dialog').getByRole('heading');

test('Breakout: Space serves, a block scores, and three misses end the game', async ({ page }) => {
  await openGame(page, '#/play/bricks/classic');
  await press(page, 'Enter');
  for (const phase of ['serving', 'serving', 'over']) {
    await press(page, 'Space');
    await expectPhase(page, 'playing');
    await hold(page, 'ArrowLeft', 800);
    await runUntil(page, phase, 120);
  }
  await expect(page.getByText(/^Score [1-9]\d*00$/)).toBeVisible();
});

test('Ping Solo: the mouse returns a serve, three balls end the game, and Space starts the next', async ({
  page,
}) => {
  await openGame(page, '#/play/tennis/ping-solo?ball=filled');
  await press(page, 'Enter');
  await runUntil(page, 'playing');
  for (let look = 0; look < 60 && (await scoreOf(page)) === '0'; look++) {
    const ball = await findColour(page, {
      field: 500,
      region: [0, 60, 499, 239],
      colour: [20, 22, 31],
    });
    const { x, y } = await onPage(page, 400, ball.y, 500);
    await page.mouse.move(x, y);
    await page.clock.runFor(64);
  }
  expect(await scoreOf(page)).toBe('1');
  await page.mouse.move(450, 0);
  await runUntil(page, 'over', 120);
  await expect(heading(page)).toHaveText('Game over');
  await press(page, 'Space');
  expect(await scoreOf(page)).toBe('0');
});

test('Ping Duel: two people share a keyboard, Shift resizes the court, and five balls end it', async ({
  page,
}) => {
  await openGame(page, '#/play/tennis/ping-duel');
  await press(page, 'Enter', 'Home');
  await expectPhase(page, 'serving');
  await press(page, 'q');
  await expectPhase(page, 'playing');
  const left = await pingBat(page, 0);
  await press(page, 'z', 'PageUp', 'ArrowUp');
  await page.clock.runFor(400);
  expect([(await pingBat(page, 0)).y - left.y, (await pingBat(page, 1)).y]).toEqual([
    expect.closeTo(20, -0.4),
    expect.closeTo(110, -0.4),
  ]);
  await press(page, ...new Array(5).fill('Shift+ArrowLeft'), 'Shift+ArrowDown');
  expect(await pingBat(page, 1)).toMatchObject({
    x: expect.closeTo(465, -0.4),
    y: expect.closeTo(110, -0.4),
  });
  await page.keyboard.down('a');
  await page.keyboard.down('PageUp');
  await runUntil(page, 'over', 120);
  await expect(heading(page)).toHaveText(/^(Left|Right) wins!$/);
});

test('Pronguino: the computer wins against a paddle left alone, and Space restarts', async ({
  page,
}) => {
  await openGame(page, '#/play/tennis/pronguino?left=hard&first-to=2&speed=600');
  await press(page, 'Enter', 'Space');
  await runUntil(page, 'over', 120);
  await expect(heading(page)).toHaveText(/wins?/);
  await press(page, 'Space');
  expect(await scoreOf(page)).toBe('0 to 0');
});

test('Bounce: it bounces, the arrows resize the box, and a slider fills it with 10,000 balls', async ({
  page,
}) => {
  await openGame(page, '#/play/bounce/box');
  await press(page, 'Enter', 'Enter');
  await passTime(page, 1000);
  expect(await scoreOf(page)).toBe('1');
  await press(page, 'ArrowRight', 'ArrowRight');
  await expect(page.getByRole('slider', { name: 'Box width' })).toHaveAttribute(
    'aria-valuetext',
    '324',
  );
  await page.getByRole('slider', { name: 'Balls' }).focus();
  await press(page, 'End');
  await expect(page.getByRole('slider', { name: 'Balls' })).toHaveAttribute(
    'aria-valuetext',
    '10,000',
  );
  await passTime(page, 1000);
  expect(Number(await scoreOf(page))).toBeGreaterThan(1000);
});

const LIGHTS = {
  random: [255, 51, 38],
  aimed: [255, 165, 31],
  wrap: [47, 155, 255],
  dots: [53, 232, 90],
};

for (const [rules, colour] of Object.entries(LIGHTS)) {
  test(`the LED game ${rules}: the paddle follows its control, and the score scrolls at the end`, async ({
    page,
  }) => {
    await openGame(page, `#/play/matrix/${rules}?speed=original`);
    await press(page, 'Enter');
    const middle = async () =>
      ((await findColour(page, { field: 380, region: [30, 352, 320, 36], colour })).x - 50) / 40;
    const { x, y } = await onPage(page, 50 + 40 * 5, 200, 380);
    await page.mouse.move(x, y);
    if (rules === 'wrap') for (const notch of [100, 120]) await page.mouse.wheel(0, notch);
    await expect.poll(async () => (await page.clock.runFor(48), middle())).toBeCloseTo(5, 0);
    await press(page, 'Enter');
    await runUntil(page, 'ending', 120);
    await runUntil(page, 'over');
    await expect(heading(page)).toHaveText('Game over');
  });
}

test('Pencil Wars: a click is no move, and a flick of the mouse is', async ({ page }) => {
  await openGame(page, '#/play/pencil/wars');
  await press(page, 'Enter');
  const strip = async (colour) =>
    (await findColour(page, { field: 800, region: [0, 605, 799, 5], colour })) !== null;
  // Wherever the fleet lies, one of these clicks is near a ship.
  for (let row = 50; row < 600; row += 50) {
    for (const column of [80, 150])
      await page.mouse.click(...Object.values(await onPage(page, column, row, 800)));
    await page.clock.runFor(32);
  }
  const { x, y } = await onPage(page, 100, 300, 800);
  await page.mouse.move(x, y);
  await passTime(page, 2000);
  expect(await strip([31, 85, 196])).toBe(true);
  await page.mouse.down();
  for (let event = 1; event <= 5; event++) {
    await page.clock.runFor(16);
    await page.mouse.move(x + 20 * event, y);
  }
  await page.mouse.up();
  await passTime(page, 2000);
  expect(await strip([207, 43, 53])).toBe(true);
});

test('Pencil Wars: keys play a whole game against the computer', async ({ page }) => {
  await page.setViewportSize({ width: 420, height: 480 });
  await openGame(page, '#/play/pencil/wars?red=hard');
  await press(page, 'Enter');
  for (let turn = 0; turn < 150 && (await scoreOf(page)); turn++) {
    // On the end screen, Enter would start the next game.
    for (let key = 0; key < 3 && (await scoreOf(page)); key++) await press(page, 'Enter');
    await passTime(page, 2000);
  }
  await expect(heading(page)).toHaveText(/^(The computer wins|You win!)$/);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 780, height: 390 }, hasTouch: true, isMobile: true });

  test('two thumbs each move their own bat', async ({ page }) => {
    await openGame(page, '#/play/tennis/ping-duel');
    await page.getByRole('button', { name: 'Start' }).tap();
    const touchPoints = [
      { id: 1, ...(await onPage(page, 60, 80, 500)) },
      { id: 2, ...(await onPage(page, 440, 220, 500)) },
    ];
    await (
      await page.context().newCDPSession(page)
    ).send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await page.clock.runFor(100);
    expect([(await pingBat(page, 0)).y, (await pingBat(page, 1)).y]).toEqual([
      expect.closeTo(80, -0.6),
      expect.closeTo(220, -0.6),
    ]);
  });
});
