// The command on someone's own game.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { carom, file, folder, json } from './command.js';

// The game has a copy of Carom to itself, as it does when the command is installed globally.
cpSync('dist/physics', join(folder, 'dist/physics'), { recursive: true });
file('package.json', '{ "type": "module" }');

const gameWith = (name: string, entries = '') =>
  file(
    `${name}.js`,
    `import * as physics from './dist/physics/index.js';
    export const game = {
      channels: () => [{ kind: 'button', name: 'go', seat: 0, label: 'Go', keys: ['Enter'] }],
      start() {
        const world = physics.createWorld({ width: 100, height: 100 });
        physics.addBox(world, { x: 80, y: 0, width: 10, height: 100 });
        physics.addBall(world, { x: 40, y: 50, radius: 5, vx: 70 });
        return { world };
      },
      step: ({ world }) => physics.advance(world, 1 / 120),
      status: () => ({ field: { width: 100, height: 100 }, phase: 'playing', scores: [0] }),
      fingerprint: ({ world }) => [physics.readBall(world, 0).x],
      draw() {},
      bot: () => ({ play: () => ({ go: 1 }) }),
      inspect: ({ world }) => ({ world, nameBody: () => ({ name: 'post', role: 'obstacle' }) }),
      ${entries}
    };`,
  );

const SOUND = gameWith('sound');
const REPLAY = join(folder, 'sound.carom');
carom('simulate', SOUND, '--seconds', '3', '--record', REPLAY);

test.each([
  ['missing.js', undefined, 'no such file'],
  ['empty.mjs', '', 'it must export a "game"'],
  [
    'half.mjs',
    'export const game = { channels() {}, start() {} }',
    'lacks step, status, fingerprint, draw',
  ],
  ['typed.ts', 'export const game: object = {}', 'compile it to JavaScript'],
  ['broken.mjs', 'export const = ', 'broken.mjs: Unexpected token'],
])('a module that is no game gets one line: %s', (name, source, cause) => {
  const { status, stderr } = carom('simulate', source === undefined ? name : file(name, source));
  expect([status, stderr.trim().split('\n').length]).toEqual([1, 1]);
  expect(stderr).toContain(cause);
});

test.each([
  ['step(state) { state.no.x; }', /step\(\) threw TypeError.*faulty\.js:16:\d+/],
  ['step({ world }) { physics.readBall(world, 9); }', /there is no ball 9, at .*faulty\.js:16/],
  ['bot: () => () => ({})', /bot\(\) gave a bad result/],
  ['bot: () => ({ play: () => ({ go: 0.5 }) })', /play\(\) gave a bad go.*0\.5/],
  ['bot: () => ({ play: () => ({ og: 1 }) })', /play\(\) gave "og".*channels: go$/m],
  ['options: { list: [], apply() {} }', /lacks options\.list\(\)/],
  ["options: { list: () => [{ name: 'a', affects: 'look' }], apply() {} }", /bad 0\.initial/],
  ["status: () => ({ field: { width: 1, height: 1 }, phase: 'on' })", /bad phase.*"serving"/],
  ['fingerprint: () => [NaN]', /fingerprint\(\) gave a bad 0.*NaN/],
])('a mistake in a game is named in one line: %s', (entries, cause) => {
  const { status, stderr } = carom('simulate', gameWith('faulty', entries), '--seconds', '1');
  expect([status, stderr.trim().split('\n').length]).toEqual([1, 1]);
  expect(stderr).toMatch(cause);
});

test('it says when there is no bot to play', () => {
  const { status, stderr } = carom(
    'simulate',
    gameWith('idle', 'bot: undefined'),
    '--seconds',
    '1',
  );
  expect([status, stderr]).toEqual([0, 'carom: this game has no bot, so nobody plays it\n']);
});

test("inspect hears the contacts in another copy's engine, and refuses an unknown role", () => {
  const words = ['inspect', REPLAY, '--out', join(folder, 'pictures'), '--game'];
  expect(json(...words, SOUND).map(({ body }) => body.name)).toEqual(['post', 'left wall', 'post']);
  const entries =
    "inspect: ({ world }) => ({ world, nameBody: () => ({ name: '', role: 'wall' }) })";
  expect(carom(...words, gameWith('walled', entries)).stderr).toMatch(/bad role.*"boundary"/);
});

test('a replay says which game it wants', () => {
  expect(carom('replay', REPLAY).stderr).toMatch(/replay of "sound".*--game/);
  expect(carom('replay', REPLAY, '--game', SOUND).stderr).toBe('');
  expect(carom('replay', REPLAY, '--game', gameWith('other')).stderr).toMatch(/"sound".*"other"/);
});

test('an option may have capitals and fractions', () => {
  const entries = `options: {
    list: () => [
      { name: 'ballSize', label: '', affects: 'rules', initial: 1, values: [0.5, 1] },
      { name: 'mood', label: '', affects: 'rules', initial: 'Calm', values: ['Calm', 'Wild'] },
    ],
    apply: (_, values) => void console.error(JSON.stringify(values)),
  }`;
  const words = ['--seconds', '1', '--option', 'ballSize=0.5', '--option', 'mood=wild'];
  expect(carom('simulate', gameWith('moody', entries), ...words).stderr).toBe(
    '{"ballSize":0.5,"mood":"Wild"}\n',
  );
});

test('a mistake that throws nothing gets a warning, and a replay that it breaks says so', () => {
  const game = gameWith('lucky', 'step: ({ world }) => physics.advance(world, Math.random() / 99)');
  const replay = join(folder, 'lucky.carom');
  const recorded = carom('simulate', game, '--seconds', '6', '--record', replay);
  const replayed = carom('replay', replay, '--game', game);
  expect([recorded.status, replayed.status]).toEqual([0, 1]);
  for (const { stderr } of [recorded, replayed])
    expect(stderr).toContain('lucky.js: step() calls Math.random(), so its replays will differ');
});
