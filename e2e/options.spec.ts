import { expect, expectPhase, findColour, openGame, press, stored, test } from './arcade.js';

const DUEL = '#/play/tennis/ping-duel';
const option = (page, name: string) => page.getByRole('button', { name });

test('options change by keys and by mouse, and are kept', async ({ page }) => {
  await page.goto(DUEL);
  await expectPhase(page, 'start');
  for (const key of ['ArrowDown', 'ArrowLeft', 'ArrowDown', 'Enter'])
    await page.keyboard.press(key);
  await option(page, 'Change options').click();
  await option(page, 'Balls: 5').getByText('‹').click();
  await expect
    .poll(() => stored(page, 'options/tennis/ping-duel'))
    .toEqual({ version: 1, value: { left: 'hard', right: 'easy', balls: 4 } });
  await page.reload();
  await expect(option(page, 'Left: Hard computer')).toBeVisible();
  await expect(option(page, 'Right: Easy computer')).toBeVisible();
});

test('an option changed after an address set it stays changed', async ({ page }) => {
  await page.goto(`${DUEL}?left=easy`);
  await option(page, 'Left: Easy computer').click();
  await page.reload();
  await expect(option(page, 'Left: Fair computer')).toBeVisible();
});

test('bad values in the address and in storage are named as text, and the game plays', async ({
  page,
}) => {
  await openGame(page, `${DUEL}?balls=900&skin=<img src=x>&nets=2`);
  await stored(page, 'options/tennis/ping-duel', {
    version: 1,
    value: { 'first-to': -4, left: 'hard' },
  });
  await page.reload();
  await expect(page.getByRole('status').getByRole('paragraph')).toHaveText([
    'A saved option was left out: first-to must be a whole number from 0 to 21, not "-4".',
    'An option was left out: balls must be a whole number from 1 to 21, not "900".',
    'An option was left out: skin must be one of plain, grass, picture, not "<img src=x>".',
    /there is no option "nets"/,
  ]);
  await expect(option(page, 'Left: Hard computer')).toBeVisible();
  await press(page, 'Enter', 'Enter');
  await expectPhase(page, 'playing');
});

test.describe('the player’s own picture', () => {
  /** Magenta, under the skin's 40% shade. */
  const isShown = async (page) =>
    (await findColour(page, { field: 500, region: [10, 200, 10, 10], colour: [153, 0, 153] })) !==
    null;

  async function choose(page, name: string, buffer: Buffer) {
    const chooser = page.waitForEvent('filechooser');
    await option(page, 'Choose a picture').click();
    await (await chooser).setFiles({ name, mimeType: 'image/png', buffer });
  }

  test.beforeEach(async ({ page }) => {
    await page.goto(`${DUEL}?skin=picture`);
    await option(page, 'Change options').click();
  });

  test('is shown behind the court, kept until forgotten, and never sent', async ({ page }) => {
    const png = await page.evaluate(() => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 3000, height: 2000 });
      Object.assign(canvas.getContext('2d'), { fillStyle: '#f0f' }).fillRect(0, 0, 3000, 2000);
      return canvas.toDataURL().split(',')[1];
    });
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await choose(page, 'me.png', Buffer.from(png, 'base64'));
    await expect.poll(() => isShown(page)).toBe(true);
    await expect.poll(() => stored(page, 'picture')).toMatchObject({ version: 1 });
    expect(requests).toEqual([]);
    await page.reload();
    await expect.poll(() => isShown(page)).toBe(true);
    await option(page, 'Change options').click();
    await option(page, 'Forget the picture').click();
    await expect.poll(() => isShown(page)).toBe(false);
    await expect.poll(() => stored(page, 'picture')).toEqual({ version: 1, value: null });
  });

  test('is refused, with the reason, if it is no picture', async ({ page }) => {
    await choose(page, 'notes.png', Buffer.from('not a picture'));
    await expect(page.getByRole('status')).toContainText('notes.png is not a picture');
  });
});
