import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { lacks } from '../../../scripts/needs.js';
import { SETS_FOLDER } from '../../games/bricks/debian-sets.js';
import { lbreakoutLevel } from '../../games/bricks/lbreakout-file.js';
import { carom, file, folder, json } from './command.js';

const GOOD = lbreakoutLevel('Al', 'One', ['dd'], ['..l']);
const mixed = join(folder, 'mixed');
mkdirSync(mixed);
file('mixed/a-notes', 'private\nwords here');
file('mixed/b\x1b[2J', GOOD);
file('mixed/c-cut', `${GOOD}Level:\n\n\n\x1b[31m\n`);

test.skipIf(lacks('sets'))("check counts Debian's folder", () => {
  const sets = json('check', SETS_FOLDER);
  const sum = (name: string) => sets.reduce((total, set) => total + set[name], 0);
  expect([sets.length, sum('levels'), sum('cells')]).toEqual([113, 2416, 368_513]);
});

test.each([[['check']], [['simulate', 'bricks', '--levels']]])(
  '%s goes on past a bad file, and prints no escape',
  (words) => {
    const { status, stdout, stderr } = carom(...words, mixed);
    expect(status).toBe(1);
    expect(stdout).toMatch(/b\\u001b\[2J: .*(1 level, 2 cells|won after)/);
    expect(stderr).toMatch(/a-notes, line 2: .*\n.*c-cut, line 45: "Bricks:" should be here/);
    expect(stdout + stderr).not.toContain('\x1b');
  },
);

test('simulate plays a set at a difficulty, and only by its own rules', () => {
  const words = ['simulate', 'bricks', '--levels', file('Two', GOOD + GOOD)];
  expect(json(...words, '--option', 'difficulty=hard')).toMatchObject({
    outcome: 'won',
    score: 520,
  });
  expect(carom(...words, '--rules', 'classic').stderr).toContain('is an LBreakout set');
});

test('a level that the bot cannot clear is not won, in simulate or its replay, and check says why', () => {
  const levels = file(
    'sealed.txt',
    'rules: lbreakout\nlevel: Safe\nW W W\nW R W\nW W W\nlevel: Bare\nW\nlevel: Open\nR',
  );
  const replay = join(folder, 'sealed.carom');
  const result = json('simulate', 'bricks', '--levels', levels, '--record', replay);
  expect(result).toMatchObject({
    outcome: 'unfinished',
    levels: { cleared: 1, skipped: 0, givenUp: 1, empty: 1 },
  });
  expect(carom('replay', replay).stdout).toMatch(
    /^unfinished \(levels: 1 cleared, 1 given up, 1 with no bricks\) after/,
  );
  const { status, stderr } = carom('check', levels);
  expect(status).toBe(0);
  expect(stderr).toMatch(
    /^.*level 1 \("Safe"\): 1 brick is walled in.*\n.*level 2 \("Bare"\): it has no brick to break\n$/,
  );
});

test('play --levels hands out what reads as levels, and nothing else in the folder', async () => {
  const free = createServer().listen(0, '127.0.0.1');
  await once(free, 'listening');
  const { port } = free.address();
  await once(free.close(), 'close');
  const server = spawn(process.execPath, [
    'dist/cli.js',
    'play',
    '--port',
    port,
    '--levels',
    mixed,
  ]);
  onTestFinished(() => void server.kill());
  const [printed] = await once(server.stdout, 'data');
  expect(`${printed}`).toContain(`:${port}/#/sets/served`);
  const get = (path: string) => fetch(`http://127.0.0.1:${port}/served/${path}`);
  expect(await (await get('names')).json()).toEqual(['b\x1b[2J', 'c-cut']);
  expect([await (await get('0')).text(), (await get('2')).status]).toEqual([GOOD, 404]);
});
