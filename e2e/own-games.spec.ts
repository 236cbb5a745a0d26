// Two games that Carom knows nothing of, through `mount`: one for four, and one with cards.
import { readFileSync } from 'node:fs';
import { decodeReplay, findDifference, readChoice, readPosition } from 'carom';
import { build } from 'vite';
import * as fourSeats from '../test/own-games/four-seats.js';
import * as threeCards from '../test/own-games/three-cards.js';
import { button, expect, expectPhase, hold, onPage, press, runUntil, test } from './arcade.js';
import { installPads, padPress, plug } from './pads.js';

const PAD = { a: 0, b: 1, start: 9, right: 15 };
let script: string;

test.beforeAll(async () => {
  const lib = { entry: 'e2e/own-games-page.js', formats: ['iife' as const], name: 'page' };
  const settings = { write: false, minify: false, lib };
  const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: settings });
  script = output[0].code;
});

async function open(page, game: 'four' | 'cards') {
  const body = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <body style="margin: 0"><div id="game" style="height: 100vh"></div><script src="own.js"></script>`;
  await page.route('**/own-page', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.route('**/own.js', (route) => route.fulfill({ body: script }));
  await page.addInitScript(installPads);
  await page.clock.install({ time: 0 });
  await page.goto(`own-page#${game}`);
  await expectPhase(page, 'start');
  await page.clock.pauseAt(3_600_000);
}

/** Plays to the end, verifies the replay, and gives the values that each channel had off its rest. */
async function finish(page, game) {
  await runUntil(page, 'over');
  const saving = page.waitForEvent('download');
  await button(page, 'Save replay').click();
  const replay = decodeReplay(readFileSync(await (await saving).path()));
  expect(findDifference(game, replay)).toBeUndefined();
  const used = replay.tracks.map(({ name, values }) => [name, Array.from(values).filter(Boolean)]);
  return Object.fromEntries(used.filter(([, values]) => values.length > 0));
}

test.describe('four seats', () => {
  const { game, SEATS } = fourSeats;

  test('each play by their own keys, which are listed under their names', async ({ page }) => {
    await open(page, 'four');
    await press(page, 'Enter');
    await expect(page.locator('.carom-controls > div')).toHaveText([
      'RedADWSmouseQkickEdash',
      /^Blue↑↓←→.+kick.+dash$/,
      'GreenHKUJYkickLdash',
      'Gold34125kick6dash',
      'PauseP',
    ]);
    // Each seat leaves out another of its four directions.
    const keys = SEATS.flatMap(({ keys }, seat) => keys.toSpliced(seat, 1));
    await press(page, ...keys);
    const buttons = SEATS.flatMap((_, seat) => [`kick${seat}`, `dash${seat}`]);
    const both = [-100, 100];
    expect(await finish(page, game)).toEqual({
      ...{ moveX0: [100], moveY0: both, moveX1: [-100], moveY1: both },
      ...{ moveX2: both, moveY2: [100], moveX3: both, moveY3: [-100] },
      ...Object.fromEntries(buttons.map((name) => [name, [1]])),
    });
  });

  test('each have a pad, whose stick drives both axes and whose B is the second button', async ({
    page,
  }) => {
    await open(page, 'four');
    await plug(page, 0, 1, 2, 3);
    await padPress(page, 2, PAD.a);
    await expectPhase(page, 'playing');
    const sticks = [
      [1, 0],
      [0, -1],
      [-1, 0.55],
      [0.55, 1],
    ];
    await page.evaluate(
      (all) => all.forEach((axes, pad) => (window.pads[pad].axes = axes)),
      sticks,
    );
    // Each pad presses B once more than the one before, and the last also presses A.
    for (const pad of [0, 1, 2, 3]) await padPress(page, pad, ...Array(pad + 1).fill(PAD.b));
    await padPress(page, 3, PAD.a);
    expect(await finish(page, game)).toEqual({
      ...{ moveX0: [100], moveY1: [-100], moveX2: [-100], moveY2: [50] },
      ...{ moveX3: [50], moveY3: [100], kick3: [1] },
      ...{ dash0: [1], dash1: [1, 1], dash2: [1, 1, 1], dash3: [1, 1, 1, 1] },
    });
  });

  test.describe('on a touch screen', () => {
    test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

    test('each have a zone and two buttons, under six fingers at once', async ({ page }) => {
      await open(page, 'four');
      await button(page, 'Start').tap();
      await page.clock.runFor(500);
      const screen = await page.context().newCDPSession(page);
      async function touch(type: string, places: number[][]) {
        const points = await Promise.all(places.map(([x, y]) => onPage(page, x, y, 400)));
        const touchPoints = points.map((point, id) => ({ ...point, id }));
        await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
        await page.clock.runFor(200);
      }
      const courts = SEATS.map(({ court }, seat) => [court.x + 30 + 10 * seat, court.y + 60]);
      const buttons = [SEATS[1].kick, SEATS[2].dash].map(({ x, y }) => [x + 50, y + 20]);
      await touch('touchStart', [...courts, ...buttons]);
      // A finger that strays into another zone stays with its own seat.
      const strayed = courts.with(0, [300, 100]);
      await touch('touchMove', [...strayed, ...buttons]);
      await touch('touchEnd', []);

      const used = await finish(page, game);
      const lastOf = (name: string) => readPosition({ [name]: used[name].at(-1) }, name);
      expect(SEATS.map((_, seat) => [lastOf(`pointX${seat}`), lastOf(`pointY${seat}`)])).toEqual(
        strayed.map((place) => place.map((units) => expect.closeTo(units, -0.5))),
      );
      const others = Object.entries(used).filter(([name]) => !name.startsWith('point'));
      expect(Object.fromEntries(others)).toEqual({ kick1: [1], dash2: [1] });
    });
  });
});

test.describe('a choice of three cards', () => {
  const cardsTaken = async (page) =>
    (await finish(page, threeCards.game)).card.map((card) => readChoice({ card }, 'card'));

  /** Starts the marker and stops it, and waits until the cards take a press. */
  async function playRound(page, go: () => Promise<void>) {
    for (const ms of [500, 600]) {
      await go();
      await page.clock.runFor(ms);
    }
  }

  test('is made by mouse and by keys, and is an input in the replay', async ({ page }) => {
    await open(page, 'cards');
    await press(page, 'Enter');
    await playRound(page, () => press(page, 'Space'));
    await expectPhase(page, 'choosing');
    await button(page, /^Gift/).click();
    await page.clock.runFor(100);
    await playRound(page, () => press(page, 'Space'));
    await press(page, 'ArrowRight', 'Enter');
    await expectPhase(page, 'serving');
    await playRound(page, () => press(page, 'Space'));
    expect(await cardsTaken(page)).toEqual([2, 1]);
  });

  test('is made by a pad, whose Start only pauses', async ({ page }) => {
    await open(page, 'cards');
    await plug(page, 0);
    const go = () => padPress(page, 0, PAD.a);
    await go();
    await playRound(page, go);
    await padPress(page, 0, PAD.start);
    await expectPhase(page, 'paused');
    await padPress(page, 0, PAD.start, PAD.right, PAD.a);
    await playRound(page, go);
    await go();
    await playRound(page, go);
    expect(await cardsTaken(page)).toEqual([1, 0]);
  });

  test('is not made by a serve key that is held or pressed twice, and comes back after a reload', async ({
    page,
  }) => {
    await open(page, 'cards');
    await press(page, 'Enter', 'Enter');
    await page.clock.runFor(500);
    await page.keyboard.down('Space');
    await page.clock.runFor(1500);
    // The second time, it is a repeat.
    await hold(page, 'Space', 100);
    await expectPhase(page, 'choosing');
    await press(page, 'ArrowRight', 'Enter', 'Enter');
    await page.clock.runFor(500);
    await press(page, 'Enter', 'Enter');
    await page.clock.runFor(1000);
    await expectPhase(page, 'choosing');

    await page.reload();
    await page.clock.resume();
    await button(page, /^Continue/).click();
    await expectPhase(page, 'paused');
    await page.clock.pauseAt(7_200_000);
    await button(page, 'Resume').click();
    await page.clock.runFor(600);
    await button(page, /^Gift/).click();
    await page.clock.runFor(100);
    await playRound(page, () => press(page, 'Space'));
    expect(await cardsTaken(page)).toEqual([1, 2]);
  });
});
