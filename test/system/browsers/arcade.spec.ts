// The arcade's main jobs, written once for Firefox and WebKit.
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect } from '@playwright/test';
import { findGame, loadGame } from '../../../dist/catalogue/catalogue.js';
import { readBuiltIn } from '../../../dist/platform/node/built-in-levels.js';
import { hashState } from '../../../dist/session/hash.js';
import { createHistory } from '../../../dist/session/history.js';
import { decodeReplay } from '../../../dist/session/replay/format.js';
import { playableOf } from '../../../dist/session/replay/replay.js';
import { ADDRESSES, goldenOf, PIBREAKER } from '../../../e2e/arcade.js';
import { ROOMS_PORT } from '../../../playwright.config.js';
import { test } from './fixtures.js';
import {
  chooseFile,
  click,
  eventually,
  expectPhase,
  expectText,
  open,
  passFrames,
  paste,
  phaseOf,
  pictureOf,
  press,
  textOf,
  type Tab,
} from './tab.js';

const ROOMS = `http://127.0.0.1:${ROOMS_PORT}/`;
const IN_PLAY = /serving|playing/;

/** A key that steers each game, and the channel that it works. */
const STEERING = {
  bricks: ['ArrowLeft', 'move1'],
  tennis: ['ArrowUp', 'move2'],
  pencil: ['ArrowRight', 'turn1'],
  bounce: ['ArrowRight', 'widen'],
  matrix: ['ArrowLeft', 'move'],
};

const replayIn = (link: string) =>
  decodeReplay(Buffer.from(link.split('#/replay/')[1], 'base64url'));

/** Plays a replay in Node, with one channel left at rest if it is named. */
async function finalHash(replay, without?: string) {
  const [name, rules] = replay.name.split('/');
  const { game } = await loadGame(findGame(name), { rules, readBuiltIn, date: '2027-01-02' });
  const step = (state, inputs, emit) => game.step(state, { ...inputs, [without]: 0 }, emit);
  const cursor = createHistory(playableOf({ ...game, step }, replay), replay).newCursor();
  cursor.seek(replay.ticks);
  return hashState(game, cursor.state);
}

async function start(tab: Tab, url: string) {
  await open(tab, url);
  await click(tab, 'Start');
  await expectPhase(tab, IN_PLAY);
}

/** On a busy machine a stall may pause the game first, and P then resumes it. */
const stop = (tab: Tab) =>
  expect(async () => {
    if (IN_PLAY.test(await phaseOf(tab))) await press(tab, 'KeyP');
    await passFrames(tab, 2);
    expect(await phaseOf(tab)).toMatch(/paused|over/);
  }).toPass({ timeout: 30_000 });

/** Enter serves, and also resumes after a stall. */
const playUntil = (tab: Tab, check: () => Promise<void>) =>
  expect(async () => {
    if (/serving|paused/.test(await phaseOf(tab))) await press(tab, 'Enter');
    await check();
  }).toPass({ timeout: 60_000, intervals: [200] });

/** Stops the game, and takes its replay out by way of the clipboard. */
async function takeReplay(tab: Tab) {
  await stop(tab);
  await click(tab, 'Watch replay');
  await expectText(tab, 'verified');
  await click(tab, 'Copy link');
  await expectText(tab, 'copied');
  return replayIn(await paste(tab));
}

async function saveReplay(tab: Tab) {
  await click(tab, 'Save replay');
  return decodeReplay(await tab.takeDownload());
}

/** The replay ends in Node as it did in the browser, and otherwise without the channel. */
async function expectSteered(replay, channel: string) {
  expect(await finalHash(replay)).toBe(replay.result.hash);
  expect(await finalHash(replay, channel)).not.toBe(replay.result.hash);
}

test('an uncaught error and an unhandled rejection are both noticed', async ({ tab, baseURL }) => {
  await open(tab, `${baseURL}#/data`);
  await tab.evaluate(() => {
    setTimeout(() => JSON.parse('{'));
    setTimeout(() => void Promise.reject(new Error('refused')));
  });
  await eventually(() => tab.errors.length).toBe(2);
  expect(tab.errors.splice(0).join()).toContain('refused');
});

test('every address that is not a game opens directly', async ({ tab, baseURL }, info) => {
  const replay = readFileSync(goldenOf(PIBREAKER)).toString('base64url');
  const pages = {
    home: [baseURL, 'Pencil Wars'],
    sets: [`${baseURL}#/sets`, 'Add files'],
    served: [`${baseURL}#/sets/served`, 'Add files'],
    data: [`${baseURL}#/data`, 'Back up'],
    replay: [`${baseURL}#/replay/${replay}`, 'verified'],
    options: [`${baseURL}#/play/tennis/pronguino?left=hard`, 'Start'],
    join: [`${ROOMS}#/room/`, 'Your friend’s code'],
    online: [`${ROOMS}#/online/pencil/wars`, 'Ready'],
    unknown: [`${baseURL}#/nowhere`, 'no such address'],
    editor: [`${baseURL}#/edit`, 'Undo'],
  };
  for (const [name, [url, text]] of Object.entries(pages)) {
    await open(tab, url);
    await expectText(tab, text);
    await passFrames(tab, 3);
    writeFileSync(info.outputPath(`${name}.png`), await tab.screenshot());
  }
});

test("the arcade's cards play themselves", async ({ tab, baseURL }) => {
  const look = () => tab.evaluate(() => document.querySelector('li canvas')?.toDataURL());
  const seen = new Set();
  await open(tab, baseURL);
  await eventually(async () => seen.add(await look()).size).toBeGreaterThan(4);
});

for (const address of ADDRESSES) {
  test(`${address} opens directly, moves, is steered by a key, and copies its link`, async ({
    tab,
    baseURL,
  }, info) => {
    const [key, channel] = STEERING[address.split('/')[2]];
    await start(tab, baseURL + address);
    await tab.keyDown(key);
    await passFrames(tab, 20);
    await tab.keyUp(key);
    await press(tab, 'Enter');
    // Between two looks nothing is pressed. Pencil Wars is still until Enter has made a whole move.
    await expect(async () => {
      const before = await pictureOf(tab);
      await passFrames(tab, 5);
      const hasMoved = (await pictureOf(tab)) !== before;
      if (!hasMoved) await press(tab, 'Enter');
      expect(hasMoved).toBe(true);
    }).toPass({ timeout: 60_000, intervals: [50] });
    writeFileSync(info.outputPath('play.png'), await tab.screenshot());
    await expectSteered(await takeReplay(tab), channel);
  });
}

test('the mouse steers', async ({ tab, baseURL }) => {
  await start(tab, baseURL + PIBREAKER);
  for (const x of [400, 380, 360]) await tab.moveMouse(x, 400);
  await passFrames(tab, 5);
  await playUntil(tab, async () => expect(await phaseOf(tab)).toBe('playing'));
  await expectSteered(await takeReplay(tab), 'point1');
});

test('a finished game is downloaded, copied at the first click, and kept through a reload', async ({
  tab,
  baseURL,
}) => {
  await open(tab, baseURL + PIBREAKER);
  // Level 4, left alone, scores one point and loses the ball.
  for (const label of ['Level selector', '4']) await click(tab, label);
  await expectPhase(tab, 'serving');
  await playUntil(tab, async () => expect(await phaseOf(tab)).toBe('over'));
  await expectText(tab, 'Top ten');
  await click(tab, 'Copy link');
  await expectText(tab, 'copied');
  const saved = await saveReplay(tab);
  expect(saved.result).toMatchObject({ outcome: 'lost', score: 1 });
  await tab.reload();
  await click(tab, 'Watch your best');
  await expectText(tab, 'verified');
  expect(replayIn(await paste(tab))).toEqual(saved);
});

test('a game under way is there after a reload', async ({ tab, baseURL }) => {
  const scoreOf = () => tab.evaluate(() => document.querySelector('canvas').ariaLabel);
  await start(tab, `${baseURL}#/play/bricks/campaign`);
  await playUntil(tab, async () => expect(await scoreOf()).toMatch(/score [1-9]/));
  await stop(tab);
  await tab.reload();
  for (const label of ['Continue', 'Resume']) await click(tab, label);
  await eventually(scoreOf).toMatch(/score [1-9]/);
});

test('a level file and a replay file are opened, and the set has an address of its own', async ({
  tab,
  baseURL,
}, info) => {
  const file = info.outputPath('Château.txt');
  writeFileSync(file, 'rules: classic\n1 2 3');
  await open(tab, `${baseURL}#/sets`);
  await chooseFile(tab, 'Add files', file);
  await expectPhase(tab, 'start');
  const url = await tab.evaluate(() => location.href);
  expect(url).toContain('#/set/');
  await start(tab, url);
  await open(tab, `${baseURL}#/sets`);
  await expectText(tab, 'Château');
  await open(tab, baseURL);
  await chooseFile(tab, 'Open a replay', resolve(goldenOf(PIBREAKER)));
  await expectText(tab, 'verified');
});

test('a match against Chromium ends alike on both sides', async ({ tab, chromiumTab }) => {
  const tabs = [tab, chromiumTab];
  await open(chromiumTab, `${ROOMS}#/online/tennis/ping-duel`);
  const invitation = /http:\S+#\/room\/[\w-]+/;
  await expectText(chromiumTab, invitation);
  await open(tab, invitation.exec(await textOf(chromiumTab))[0]);
  await expectText(tab, 'you: right');
  for (const each of tabs) await click(each, 'Ready');
  for (const each of tabs) await expectPhase(each, IN_PLAY);
  for (const each of tabs) await each.keyDown('ArrowUp');
  await expect(async () => {
    for (const each of tabs) if ((await phaseOf(each)) === 'serving') await press(each, 'Space');
    expect(await phaseOf(tab)).toBe('over');
  }).toPass({ timeout: 120_000, intervals: [200] });
  const replays = [];
  for (const each of tabs) {
    await each.keyUp('ArrowUp');
    replays.push(await saveReplay(each));
  }
  expect(replays[0].result).toEqual(replays[1].result);
  await expectSteered(replays[0], 'move2');
});
