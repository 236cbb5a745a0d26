import { describe, expect, test } from 'vitest';
import { loadMenuEntries } from '../../src/catalogue/menu-entries.js';
import { readBuiltIn } from '../../src/platform/node/built-in-levels.js';
import { createLauncher } from '../../src/player/launcher.js';
import { createLedLauncher } from '../../src/player/led-launcher.js';
import { storeOf } from './seat.js';

const load = (request = {}) =>
  loadMenuEntries({
    readBuiltIn,
    store: storeOf(),
    options: {},
    playSound() {},
    notify() {},
    ...request,
  });

function handsOn(launcher) {
  let now = 0;
  const wait = (ms: number) => {
    for (const end = now + ms; now < end;) launcher.frame((now += 10));
  };
  const hold = (buttons: string[], ms: number) => {
    for (const button of buttons) launcher.button(0, button, true, now);
    wait(ms);
    for (const button of buttons) launcher.button(0, button, false, now);
    wait(30);
  };
  const tap = (...buttons: string[]) => buttons.forEach((button) => hold([button], 30));
  function choose(label: string) {
    const index = launcher.menu().items.findIndex((item) => item.label === label);
    expect(index).toBeGreaterThanOrEqual(0);
    while (launcher.cursor !== index) tap(launcher.cursor < index ? 'next' : 'previous');
    tap('select');
  }
  return { wait, hold, tap, choose };
}

async function openArcade(request?) {
  const { all, first } = await load(request);
  const launcher = createLauncher({ entries: all, first, moreItems: () => [], onChange() {} });
  return { launcher, ...handsOn(launcher) };
}

test.each((await load()).all.map(({ title }) => title))(
  'three buttons start, play, pause and leave %s',
  async (title) => {
    const { launcher, choose, tap, hold } = await openArcade();
    choose(title);
    choose('Start');
    tap('select');
    hold(['previous'], 100);
    hold(['next'], 100);
    const { recording, channels } = launcher.player.mode.match;
    const used = recording.tracks.filter(({ name }) => channels.some((each) => each.name === name));
    expect(used.some(({ values }) => values.some((value) => value < 0))).toBe(true);
    expect(!launcher.player.mode.awaitsServe).toBe(true);
    hold(['previous', 'next'], 900);
    expect([launcher.menu().title, launcher.cursor]).toEqual(['Paused', 0]);
    choose('Quit');
    expect(launcher.menu().items[launcher.cursor].label).toBe(title);
  },
);

test('a held button runs down a list, or through a choice, but never through two screens', async () => {
  const { launcher, hold, choose, tap } = await openArcade();
  hold(['next'], 600);
  expect(launcher.cursor).toBe(4);
  choose('Bounce');
  choose('Options');
  tap('next');
  hold(['select'], 500);
  expect(launcher.menu().items[1].value).toBe('5');
  tap('back');
  hold(['select'], 2000);
  expect([launcher.player.screen.kind, !launcher.player.mode.awaitsServe]).toEqual([
    'playing',
    false,
  ]);
});

test('--option holds until the player changes it', async () => {
  const { launcher, choose } = await openArcade({ game: 'matrix', options: { speed: 'original' } });
  expect(launcher.player.mode.game.values.speed).toBe('original');
  for (const label of ['Speed', 'Quit', 'LED Pong']) choose(label);
  expect(launcher.player.mode.game.values.speed).toBe('gentle');
});

describe('on LEDs alone', () => {
  async function openLights() {
    const lines = [];
    const launcher = createLedLauncher({
      entries: (await load()).all,
      announce: (line) => lines.push(line),
    });
    return { launcher, lines, ...handsOn(launcher) };
  }

  test('a turn of the encoder chooses a game, which shows its number', async () => {
    const { launcher, tap, lines } = await openLights();
    tap('next', 'next');
    expect([lines.at(-1), launcher.lights()[3]]).toEqual([
      expect.stringMatching(/^LED Wrap/),
      0b10101,
    ]);
  });

  test('a knob alone starts a game, whose end is announced', async () => {
    const { launcher, wait, lines } = await openLights();
    wait(1000);
    for (const share of [0.5, 0.6]) launcher.hearKnob(0, share);
    expect(launcher.player.screen.kind).toBe('start');
    launcher.hearKnob(0, 0.9);
    wait(50);
    expect(launcher.player.presenter.status().phase).toBe('playing');
    wait(300_000);
    expect([lines.at(-1), launcher.player.screen.kind]).toEqual([
      expect.stringMatching(/^Game over\. Score \d/),
      'start',
    ]);
  });
});
