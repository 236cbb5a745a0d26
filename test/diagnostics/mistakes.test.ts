import { afterEach, expect, test, vi } from 'vitest';
import { watchForMistakes } from '../../src/diagnostics/mistakes.js';
import * as carom from '../../src/index.js';
import { simulate } from '../../src/session/simulate.js';
import { loadRules, RULE_SETS } from '../catalogue.js';

const move = { kind: 'axis', name: 'move', seat: 0, label: 'Move', less: ['KeyA'], more: ['KeyD'] };
const sound = {
  channels: () => [move],
  start: () => ({ x: 0, seen: new Map([[1, [new Float64Array(2)]]]) }),
  step: (state, inputs) => void (state.x += carom.readAxis(inputs, 'move')),
  status: () => ({ field: { width: 9, height: 9 }, phase: 'playing', scores: [0] }),
  fingerprint: ({ x }) => [x],
  draw() {},
  bot: () => ({ play: () => ({ move: 100 }) }),
};

class Ball {
  x = 0;
}

function warningsOf(game, setup = {}, seconds = 30) {
  const warnings = [];
  simulate(
    { game: watchForMistakes(game, 'Mine', (text) => warnings.push(text)), setup },
    1,
    seconds,
  );
  return warnings;
}

afterEach(() => vi.restoreAllMocks());

test.each([
  [
    { step: (_, inputs) => carom.readAxis(inputs, 'mvoe') },
    'step() reads "mvoe", which is not one of its channels: move',
  ],
  [{ bot: () => ({ play: async () => ({}) }) }, "its bot's play() is async"],
  [{ bot: async () => ({ play: () => ({}) }) }, 'bot() is async'],
  [
    { channels: () => [{ ...move, more: ['KeyF'] }] },
    'the channel "move" never gets KeyF, which fills the screen',
  ],
  [
    { start: () => ({ x: 0, balls: [new Ball()] }), step() {} },
    'after start(), state.balls.0 is an instance of Ball',
    'after step(), state.balls.0 is an instance of Ball',
  ],
  [
    { step: (state) => void (++state.x === 2000 && (state.onHit = () => {})) },
    'after step(), state.onHit is a function',
  ],
  [{ step: (state) => void (state.x += Math.random()) }, 'step() calls Math.random()'],
  [
    { step: (state) => void (++state.x === 2001 && (state.x += Math.random())) },
    'step() calls Math.random()',
  ],
  [{ start: () => ({ x: Date.now() }) }, 'start() calls Date.now()'],
])('a mistake is named once, and the game goes on: %#', (entries, ...named) => {
  expect(warningsOf({ ...sound, ...entries })).toEqual(
    named.map((words) => expect.stringContaining(`Mine: ${words}`)),
  );
});

test('a sound game gets no warning, though its bot and its listener use Math.random', () => {
  const { random } = Math;
  const game = {
    ...sound,
    step: (_, inputs, emit) => emit('tick', carom.readAxis(inputs, 'move'), 0),
    bot: () => ({ play: () => (Math.random() < 0.5 ? {} : { move: 1 }) }),
  };
  const warn = vi.spyOn(console, 'warn');
  const session = carom.createSession({ game, setup: {} }, 1, () => Math.random());
  session.step({});
  expect([warningsOf(game), warn.mock.calls, session.game, Math.random]).toEqual([
    [],
    [],
    game,
    random,
  ]);
});

test.each(RULE_SETS)(
  '%s/%s keeps to plain data, chance of its own and free keys',
  async (name, rules) => {
    const { game, setup } = await loadRules(name, rules);
    // They read channels that only some of their set-ups have.
    expect(warningsOf(game, setup, 3).filter((text) => !text.includes('step() reads'))).toEqual([]);
  },
);

test('a replay that Math.random has broken says why when it is checked', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const game = { ...sound, step: (state) => void (state.x += Math.random()) };
  const playable = { game, setup: {} };
  const recorder = carom.createRecorder(playable, 1);
  const result = simulate(playable, 1, 6, recorder);
  const replay = { ...recorder, name: 'mine', setup: {}, result };
  expect(carom.findDifference(game, replay)).toEqual({ matchedUntil: 0, differsAt: 600 });
  expect(warn.mock.calls).toEqual([[expect.stringContaining('step() calls Math.random()')]]);
});
