// What must hold for every rule set in the catalogue. It runs on the build, which is quicker.
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { CATALOGUE, loadGame } from '../../dist/catalogue/catalogue.js';
import { encodePosition, encodeSetting } from '../../dist/contract/channels.js';
import {
  createRandom,
  randomBetween,
  randomChoice,
  randomInteger,
} from '../../dist/contract/random.js';
import { listBalls, readBall } from '../../dist/physics/index.js';
import { readBuiltIn } from '../../dist/platform/node/built-in-levels.js';
import { createBots } from '../../dist/session/bots.js';
import { configure, optionsOf, resolveOptions } from '../../dist/session/configure.js';
import { copyState } from '../../dist/session/copy.js';
import { hashState } from '../../dist/session/hash.js';
import { recordDrawing } from '../catalogue.js';

const HOUR = 3600 * 120;
const ROUNDING = 1e-6;
const ignore = () => {};
const within = (value, from, length, radius) =>
  Math.abs(value - from - length / 2) <= length / 2 - radius + ROUNDING;

/** For each game, whether every ball is on the right side of every wall. */
const IS_HELD_IN = {
  bricks: ({ world, balls, setup: { rules } }) =>
    balls.every(({ id }) => {
      const { x, y } = readBall(world, id);
      return (
        within(x, rules.court.x, rules.court.width, rules.ball.radius) &&
        (rules.paddles.length > 1 || within(y, rules.court.y, 1e4, rules.ball.radius))
      );
    }),
  tennis: ({ world, ball, court, setup }) =>
    ball === undefined ||
    within(readBall(world, ball).y, court.y, court.height, setup.rules.radius),
  bounce: ({ world, speedFactors, settings: { width, height } }, tick) =>
    // Nothing brings an escaped ball back, so a crowd need not be counted on every tick.
    (speedFactors.length > 10 && tick % 60 !== 0) ||
    speedFactors.every((_, ball) => {
      const { x, y } = readBall(world, ball);
      return within(x, 200 - width / 2, width, 0.4) && within(y, 200 - height / 2, height, 0.4);
    }),
  matrix: ({ ball: { x, y, dy } }) => x >= 0 && x <= 7 && y <= 7 && (y >= 0 || dy > 0),
  pencil: ({ ships }) => ships.every(({ x, y }) => within(x, 0, 800, 20) && within(y, 0, 600, 20)),
};

/** Emitted when a ball is lost, with its place. That must be past an open side. */
const IS_FAIRLY_LOST = {
  'ball-lost': ({ setup }, _x, y) =>
    y > setup.rules.field.height || (setup.rules.paddles.length > 1 && y < setup.rules.court.y),
  out: ({ court }, x, y) =>
    !within(x, court.x, court.width, 0) && within(y, court.y, court.height, 0),
};

/** A restless player: holds each input a while, then changes it to anything, in range or not. */
function createMasher({ game, setup }, options, seed: number) {
  const random = createRandom(seed);
  const channels = game.channels(setup);
  const { field } = game.status(game.start(setup, 0));
  const held = {};
  const valueFor = (channel) => {
    const place = () =>
      encodePosition(
        randomBetween(random, -50, 50 + (channel.along === 'x' ? field.width : field.height)),
      );
    const steps = options.find(({ name }) => name === channel.name)?.values ?? [0];
    const values = {
      axis: () => randomChoice(random, [-100, 0, 100, randomInteger(random, -150, 150)]),
      position: () => randomChoice(random, [0, place()]),
      button: () => randomInteger(random, 0, 1),
      encoder: () => randomChoice(random, [-1, 0, 0, 0, 0, 0, 0, 0, 1]),
      dial: () => randomChoice(random, [0, 0, randomInteger(random, -9, 1200)]),
      press: place,
      flick: () => randomChoice(random, [0, randomInteger(random, -9000, 9000)]),
      // Low steps are likelier, or an hour of 10,000 balls would be most of the test.
      setting: () =>
        encodeSetting(
          steps[Math.floor(steps.length * randomBetween(random, 0, 1) ** 8)] +
            randomInteger(random, 0, 1),
        ),
    };
    return values[channel.kind]();
  };
  let quiet = 0;
  return () => {
    if (quiet-- > 0) return held;
    quiet = randomInteger(random, 0, 8);
    const channel = randomChoice(random, channels);
    held[channel.name] = valueFor(channel);
    return held;
  };
}

function isAllFinite(value): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (ArrayBuffer.isView(value)) return value.every(Number.isFinite);
  return typeof value !== 'object' || value === null || Object.values(value).every(isAllFinite);
}

const CASES = CATALOGUE.flatMap((entry) =>
  entry.ruleSets.map(({ rules }) => [entry.game, rules, entry]),
);

describe.each(CASES)('%s/%s', async (name, rules, entry) => {
  const base = await loadGame(entry, { rules, readBuiltIn, date: '2027-01-02' });
  const { game } = base;
  const options = optionsOf(base);

  /** For a game with no row in `IS_HELD_IN`: no ball in play is far from the field. */
  function isInField(state) {
    const { world } = game.inspect?.(state) ?? {};
    const { field, phase } = game.status(state);
    if (!world || phase !== 'playing') return true;
    return listBalls(world).every(
      ({ x, y, radius }) =>
        within(x, 0, field.width, -4 * radius) && within(y, 0, field.height, -4 * radius),
    );
  }

  /** Seed 0 has the usual options, and the others any. */
  function configureGame(seed: number) {
    const random = createRandom(seed);
    const asked = options
      .filter(({ affects }) => seed > 0 && affects !== 'live')
      .map(({ name, values }) => [name, randomChoice(random, values)]);
    const { values } = resolveOptions(options, Object.fromEntries(asked));
    return { ...configure(base, values), values };
  }

  /** A minute of inputs: bots, who get far into a game, and spells of mashing. */
  function record(playable, seed: number) {
    const state = game.start(playable.setup, seed);
    const bots = createBots(playable, seed);
    const mash = createMasher(playable, options, seed);
    return Array.from({ length: 7200 }, (_, tick) => {
      const planned = bots.play(state);
      const inputs = { ...(tick % 1200 > 1170 ? mash() : planned) };
      game.step(state, inputs, ignore);
      return inputs;
    });
  }

  /** The hash each second, and every event. `between` may replace the state before any tick. */
  function replay(playable, seed: number, inputs, between = (state) => state) {
    let state = game.start(playable.setup, seed);
    const trace = [];
    inputs.forEach((input, tick) => {
      state = between(state, tick);
      game.step(state, Object.freeze(input), (...event) => trace.push(`${tick} ${event}`));
      if (tick % 120 === 0) trace.push(hashState(game, state));
    });
    return trace;
  }

  const games = [0, 1, 2].map((seed) => {
    const playable = configureGame(seed);
    const inputs = record(playable, seed);
    return { playable, seed, inputs, trace: replay(playable, seed, inputs) };
  });

  test('the same seed and inputs give the same hashes, and other seeds or inputs do not', () => {
    for (const { playable, seed, inputs, trace } of games) {
      expect(inputs.flatMap(Object.values).every(Number.isInteger)).toBe(true);
      expect(replay(playable, seed, inputs)).toEqual(trace);
      expect(replay(playable, seed + 1, inputs)).not.toEqual(trace);
      expect(
        replay(
          playable,
          seed,
          inputs.map(() => ({})),
        ),
      ).not.toEqual(trace);
    }
  });

  test('copying the state at any tick and going on changes nothing', () => {
    const [{ playable, seed, inputs, trace }] = games;
    // A set-up can be large, so it is copied too only once a second.
    const copy = (state, tick) => (tick % 120 === 0 ? structuredClone(state) : copyState(state));
    expect(replay(playable, seed, inputs, copy)).toEqual(trace);
  });

  test('drawing changes nothing, and draws only finite numbers', () => {
    for (const { playable, seed, inputs, trace } of games) {
      // A copy shares its set-up, so that is compared apart.
      const setup = structuredClone(playable.setup);
      const draw = (state, tick) => {
        if (tick % 37 !== 0) return state;
        const before = copyState(state);
        const calls = recordDrawing(game, state, { options: playable.values }, (tick % 10) / 10);
        expect(calls.length > 0 && isAllFinite(calls)).toBe(true);
        expect(isDeepStrictEqual(state, before)).toBe(true);
        return state;
      };
      expect(replay(playable, seed, inputs, draw)).toEqual(trace);
      expect(playable.setup).toEqual(setup);
    }
  });

  test('an hour of random input never throws, leaves a number not finite, or loses a ball through a wall', () => {
    const heard = new Set();
    let tick = 0;
    for (let seed = 0; tick < HOUR; seed++) {
      const playable = configureGame(seed);
      const state = game.start(playable.setup, seed);
      const mash = createMasher(playable, options, seed);
      const check = (isSound: boolean, fault: string) =>
        isSound || expect.fail(`${fault}, with seed ${seed}`);
      const emit = (kind, x, y) => {
        heard.add(kind);
        check(
          Number.isFinite(x + y) && (IS_FAIRLY_LOST[kind]?.(state, x, y) ?? true),
          `"${kind}" at ${x}, ${y}`,
        );
      };
      for (
        const end = Math.min(HOUR, tick + HOUR / 12);
        tick < end && game.status(state).phase !== 'over';
        tick++
      ) {
        game.step(state, mash(), emit);
        check((IS_HELD_IN[name] ?? isInField)(state, tick), 'a ball went through a wall');
        if (tick % 600 === 0) check(isAllFinite(state), 'a number is not finite');
      }
      check(isAllFinite(state), 'a number is not finite');
    }
    expect(heard.size).toBeGreaterThan(1);
    expect(Object.keys(game.sounds({}))).toEqual(expect.arrayContaining([...heard]));
  });
});
