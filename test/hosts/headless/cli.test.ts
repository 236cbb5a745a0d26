import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { RULE_SETS } from '../../catalogue.js';
import { carom, file, folder, json } from './command.js';

async function listening() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, port: server.address().port };
}

test('list names the games and their rules', () => {
  expect(json('list')).toContainEqual({
    game: 'bricks',
    rules: expect.arrayContaining(['pibreaker']),
  });
});

test('check counts levels, and bricks and walls, in UTF-8 and UTF-16', () => {
  const text = '\ufefflevel: é\r\nB\t\tW\r\nlevel: 2\r\nB0';
  const files = [file('a.txt', text), file('b.txt', Buffer.from(text, 'utf16le'))];
  expect(json('check', ...files)).toEqual(
    files.map((name) => ({ file: name, levels: 2, cells: 3 })),
  );
});

test('check goes on past a bad file, and fails', () => {
  const { status, stdout, stderr } = carom('check', file('bad.txt', 'B X'), file('good.txt', 'B'));
  expect([status, stdout]).toEqual([1, `${join(folder, 'good.txt')}: 1 level, 1 cell\n`]);
  expect(stderr).toContain('bad.txt, line 1');
});

test('check goes on past an empty folder, and prints JSON even if no file is good', () => {
  const empty = join(folder, 'empty');
  mkdirSync(empty);
  const { status, stdout, stderr } = carom('check', empty, file('ok.txt', 'B'));
  expect([status, stdout]).toEqual([1, expect.stringContaining('ok.txt: 1 level')]);
  expect(stderr).toContain('the folder has no files');
  expect(json('check', 'nope')).toEqual([]);
});

test.each(['before', 'after'])(
  'check fails for a bad file %s the output that nobody reads',
  async (place) => {
    const good = new Array(20).fill(file('read.txt', 'B'));
    const names = place === 'before' ? ['nope', ...good] : [...good, 'nope'];
    const child = spawn(process.execPath, ['dist/cli.js', 'check', ...names]);
    child.stdout.destroy();
    const [complaints, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
    expect([complaints.join(''), status]).toEqual(['carom: nope: no such file or directory\n', 1]);
  },
);

describe('simulate', () => {
  test('says when another option leaves one with no effect', () => {
    const words = ['simulate', 'tennis/pronguino', '--seconds', '0', '--option', 'balls=1'];
    expect(carom(...words).stderr).toBe('carom: balls has no effect while first-to is 10\n');
    expect(carom(...words, '--option', 'first-to=0').stderr).toBe('');
  });

  test('gives the same game for the same seed, and another for another', () => {
    const [first, again, other] = ['4', '4', '5'].map((seed) =>
      json('simulate', 'bricks', '--level', '1', '--seed', seed),
    );
    expect(first).toEqual({
      outcome: 'won',
      ticks: expect.any(Number),
      score: 5,
      hash: expect.stringMatching(/^[\da-f]{16}$/),
    });
    expect(again).toEqual(first);
    expect(other.hash).not.toBe(first.hash);
  });

  test('plays every rule set that list names', () => {
    const ruleSets = json('list').flatMap(({ game, rules }) => rules.map((name) => [game, name]));
    expect(ruleSets).toEqual(RULE_SETS);
    for (const [game, rules] of ruleSets) {
      expect(json('simulate', game, '--rules', rules, '--seconds', '5').ticks).toBe(600);
    }
  });

  test('takes options', () => {
    const options = ['left=hard', 'right=easy', 'first-to=7'].flatMap((pair) => ['--option', pair]);
    expect(json('simulate', 'tennis', '--rules', 'pronguino', ...options)).toMatchObject({
      outcome: 'won',
      score: 7,
    });
  });

  test('stops after --seconds', () => {
    expect(json('simulate', 'bricks', '--seconds', '2.5')).toMatchObject({
      outcome: 'unfinished',
      ticks: 300,
    });
  });

  test('plays one level of your own file', () => {
    const levels = file('own.csv', 'level: a\nB\nlevel: b\nB,,B,B\nlevel: c\nB');
    expect(json('simulate', 'bricks', '--levels', levels, '--level', '2')).toMatchObject({
      outcome: 'won',
      score: 3,
    });
  });
});

test.each([
  [['plya'], "unknown command 'plya' (Did you mean play?)"],
  [['--prot', '1'], "unknown option '--prot' (Did you mean --port?)"],
  [['play', '--port', '70000'], 'from 1 to 65535'],
  [['help', 'nope'], "unknown command 'nope'"],
  [['simulate', 'pibreaker'], 'is a rule set of the game "bricks"'],
  [
    ['simulate', 'tennis', '--option', 'balls=0'],
    'balls must be a whole number from 1 to 21, not "0"',
  ],
  [['simulate', 'matrix', '--option', 'x=1'], 'there is no option "x" (this game has speed)'],
  [['simulate', 'matrix', '--level', '1'], 'this game has no levels'],
  [['simulate', 'pencil', '--levels', 'levels/classic.txt'], 'takes no level file'],
  [
    ['simulate', 'bricks', '--rules', 'pibreaker', '--levels', 'levels/classic.txt'],
    'line 2: the rules must be pibreaker, not "classic"',
  ],
  [['simulate'], "missing required argument 'GAME'"],
  [['simulate', 'chess'], 'there is no game "chess"; choose from bricks'],
  [['simulate', 'bricks', '--rules', 'x'], 'bricks has no rules "x"; choose from pibreaker'],
  [['simulate', 'bricks', '--level', '11'], 'there is no level 11; the last is 10'],
  [['simulate', 'bricks', '--seed', '1.5'], 'must be a whole number'],
  [['simulate', 'bricks', '--seconds', ''], 'must be a number'],
  [['check', 'nowhere.txt'], 'nowhere.txt: no such file or directory'],
  [['pi', '--levels', 'levels'], 'levels: illegal operation on a directory'],
  [['check', file('empty.txt', '')], 'empty.txt, line 1: the file is empty'],
  [
    ['check', file('a.png', Buffer.from('89504e470d0a1a0a0000000d', 'hex'))],
    'a.png, line 1: this is not text',
  ],
  [['check', file('huge.txt', 'B\n'.repeat(3e6))], 'huge.txt: the file is over the limit of 4 MB'],
  [['check', file('escape.txt', 'B\n\x1b[2J\x9b')], String.raw`unknown token "\u001b[2J\u009b"`],
  [['check', 'two\nlines'], String.raw`two\u000alines`],
])('case %#: bad input exits 1 with one line that names the cause', (words, cause) => {
  const { status, stdout, stderr } = carom(...words);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^carom: .*\n$/);
  expect(stderr).toContain(cause);
});

test('output that nobody reads ends the command quietly', async () => {
  const child = spawn(process.execPath, ['dist/cli.js', 'list']);
  child.stdout.destroy();
  const [complaints, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  expect([complaints, status]).toEqual([[], 0]);
});

describe('play', () => {
  test('prints an address that serves the page, and nothing outside it', async () => {
    const { server, port } = await listening();
    await once(server.close(), 'close');
    const child = spawn(process.execPath, ['dist/cli.js', '--port', `${port}`, '--no-open']);
    onTestFinished(() => void child.kill());
    const [address] = /http\S+/.exec(`${await once(child.stdout, 'data')}`);
    expect(address).toBe(`http://127.0.0.1:${port}/`);
    expect(await (await fetch(address)).text()).toContain('<title>Carom</title>');
    for (const [path, status] of [
      ['cli.js', 404],
      ['..%2fcli.js', 404],
      ['%E0%A4%A', 400],
    ]) {
      expect((await fetch(address + path)).status).toBe(status);
    }
  });

  test('a busy port is an error, not a move to another', async () => {
    const { server, port } = await listening();
    onTestFinished(() => void server.close());
    const { status, stderr } = carom('play', '--port', `${port}`, '--no-open');
    expect(status).toBe(1);
    expect(stderr).toMatch(
      new RegExp(`^carom: cannot use port ${port}: address already in use.*--port.*\n$`),
    );
  });
});

test('the package exports the library and the engine, and both load without a browser', () => {
  const script = `console.log(typeof (await import('carom')).mount, typeof (await import('carom/physics')).advance)`;
  const { stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    encoding: 'utf8',
  });
  expect(stdout).toBe('function function\n');
});

test('simulate takes GAME/RULES, as addresses and the Pi do', () => {
  const words = ['--seconds', '5'];
  expect(json('simulate', 'bricks/classic', ...words)).toEqual(
    json('simulate', 'bricks', '--rules', 'classic', ...words),
  );
  expect(carom('simulate', 'bricks/classic', '--rules', 'daily').stderr).toContain('--rules');
});
