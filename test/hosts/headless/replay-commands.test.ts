import { chmodSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { decodeReplay, encodeReplay } from '../../../src/session/replay/format.js';
import { carom, file, folder, json } from './command.js';

const golden = (game: string, rules: string) => `test/replays/golden/${game}-${rules}.carom`;
const sample = readFileSync(golden('tennis', 'pronguino'));
const changed = (change) => {
  const replay = decodeReplay(sample);
  change(replay);
  return encodeReplay(replay);
};

test('simulate --record writes what replay verifies, with its own levels inside', () => {
  const replay = join(folder, 'own.carom');
  const levels = file('own.txt', 'rules: classic\n1 2 3');
  for (const seed of ['1', '2']) {
    const result = json(
      'simulate',
      'bricks',
      '--levels',
      levels,
      '--seed',
      seed,
      '--record',
      replay,
    );
    expect([result.outcome, json('replay', replay)]).toEqual(['won', result]);
  }
  expect(decodeReplay(readFileSync(replay)).name).toBe('bricks/classic');
});

test.each(['my notes', '', 'CAROM'])('--record leaves a file holding %j as it is', (content) => {
  const notes = file('notes.txt', content);
  const { status, stderr } = carom('simulate', 'bricks', '--record', notes);
  expect([status, readFileSync(notes, 'utf8')]).toEqual([1, content]);
  expect(stderr).toContain('is not a replay');
});

test('an output that cannot be written is refused before the work, and nothing is replaced', () => {
  const locked = file('locked.carom', sample);
  chmodSync(locked, 0o444);
  // Playing this would take many minutes.
  const long = ['simulate', 'bounce', '--option', 'balls=10000', '--record'];
  for (const [words, cause] of [
    [[...long, join(folder, 'none', 'a.carom')], 'there is no folder'],
    [[...long, locked], 'it is read-only'],
    [[...long, folder], 'not the name of a file'],
    [['inspect', 'unread.carom', '--out', locked], 'it is not a folder'],
  ]) {
    const { status, stderr } = carom(...words);
    expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
  }
  expect(readFileSync(locked)).toEqual(sample);
});

test('replay says that a game is practice, and from when', () => {
  const practice = file(
    'practice.carom',
    changed((replay) => (replay.practiceFrom = 1200)),
  );
  expect(carom('replay', practice).stdout).toContain('practice, taken over at 0:10');
  expect(json('replay', practice).practiceFrom).toBe(1200);
});

test.each([['replay'], ['inspect', '--out', join(folder, 'newer')]])(
  '%s refuses a newer set-up as newer',
  (...words) => {
    const newer = file(
      'newer.carom',
      changed((replay) => (replay.setup.rules.wind = 3)),
    );
    const { status, stdout, stderr } = carom(...words, newer);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toContain('made by a newer Carom (this one does not know rules.wind)');
  },
);

test('a replay that differs still gives its recorded result, and says from where', () => {
  const { status, stdout, stderr } = carom(
    'replay',
    file(
      'differs.carom',
      changed((replay) => (replay.checkpoints[2] = 'f'.repeat(16))),
    ),
    '--json',
  );
  expect([status, JSON.parse(stdout)]).toEqual([1, decodeReplay(sample).result]);
  expect(stderr).toMatch(/^carom: .*up to 0:10, and differently from the checkpoint at 0:15.*\n$/);
});

test('replay stops at the first difference, however long the replay claims to be', () => {
  const replay = decodeReplay(readFileSync(golden('bounce', 'box')));
  const ticks = 6 * 3600 * 120;
  const checkpoints = new Array(ticks / 600).fill('0'.repeat(16));
  const long = {
    ...replay,
    setup: { ...replay.setup, balls: 10_000 },
    checkpoints,
    tracks: [{ name: 'serve', ticks: [0], values: [1] }],
    result: { ...replay.result, ticks },
  };
  expect(carom('replay', file('long.carom', encodeReplay(long))).stderr).toContain(
    'checkpoint at 0:05',
  );
});

describe('inspect', () => {
  test('writes a picture of each collision, and lists them', () => {
    const out = join(folder, 'pictures');
    const words = ['inspect', golden('tennis', 'pronguino'), '--out', out, '--to', '6'];
    const contacts = json(...words);
    expect(contacts.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['ball-boundary', 'paddle-ball']),
    );
    expect(JSON.parse(readFileSync(join(out, 'contacts.json'), 'utf8'))).toEqual(contacts);
    expect(readdirSync(out).sort()).toEqual(
      ['contacts.json', ...contacts.map(({ picture }) => picture)].sort(),
    );
    const pictures = contacts.map(({ picture }) => readFileSync(join(out, picture)));
    expect(
      pictures.every(
        (png) => png.toString('latin1', 1, 4) === 'PNG' && png.readUInt32BE(16) === 640,
      ),
    ).toBe(true);
    expect(new Set(pictures.map((png) => png.toString('base64'))).size).toBe(contacts.length);
    expect(json(...words)).toEqual(contacts);
    expect(carom(...words, '--only', 'paddle-ball').stderr).toContain('it holds other pictures');
    expect(json(...words, '--only', 'paddle-ball', '--out', `${out}-2`)).toEqual(
      contacts.filter(({ kind }) => kind === 'paddle-ball'),
    );
  });

  test.each([
    [['--from', '5', '--to', '4'], '--from is after --to'],
    [['--from', '500'], '--from is after its end, at 62.9 s'],
    [['--only', 'bats'], 'there is no kind "bats"'],
  ])('refuses %j', (options, cause) => {
    expect(
      carom('inspect', golden('tennis', 'pronguino'), '--out', join(folder, 'none'), ...options)
        .stderr,
    ).toContain(cause);
  });

  test('draws a replay that differs, and then says so', () => {
    const differs = file(
      'reseeded.carom',
      changed((replay) => replay.seed++),
    );
    const { status, stdout, stderr } = carom(
      'inspect',
      differs,
      '--out',
      join(folder, 'differs'),
      '--to',
      '3',
    );
    expect([status, /^[1-9]\d* collisions/.test(stdout)]).toEqual([1, true]);
    expect(stderr).toContain('differently from the checkpoint at 0:05');
  });

  test('leaves someone else’s contacts.json alone', () => {
    mkdirSync(join(folder, 'book'));
    const list = file('book/contacts.json', '[{"name":"a"}]');
    expect(carom('inspect', golden('matrix', 'dots'), '--out', join(folder, 'book')).status).toBe(
      1,
    );
    expect(readFileSync(list, 'utf8')).toBe('[{"name":"a"}]');
  });

  test('refuses millions of pictures, and says how to choose', () => {
    const crowd = join(folder, 'crowd.carom');
    carom('simulate', 'bounce', '--option', 'balls=10000', '--seconds', '6', '--record', crowd);
    expect(carom('inspect', crowd, '--out', join(folder, 'none')).stderr).toContain(
      'over 20000 collisions; choose some with --from',
    );
  });
});

test.each([
  ['cut.carom: it is cut off', file('cut.carom', sample.subarray(0, 500))],
  ['altered.carom: it has been altered', file('altered.carom', sample.with(500, sample[500] ^ 1))],
  ['pibreaker.txt: it is not a Carom replay', 'levels/pibreaker.txt'],
  ['newer.carom: it was made by a newer Carom', file('newer.carom', sample.with(8, 9))],
  ['huge.carom: the file is over the limit of 16 MB', file('huge.carom', Buffer.alloc(17e6))],
  [
    String.raw`a replay of "\u001b[2J", a game that`,
    file(
      'foreign.carom',
      changed((replay) => (replay.name = '\x1b[2J')),
    ),
  ],
  [
    'rules.carom: bad set-up at rules.radius',
    file(
      'rules.carom',
      changed((replay) => (replay.setup.rules.radius = -1)),
    ),
  ],
])('one line says: %s', (cause, name) => {
  const { status, stdout, stderr } = carom('replay', name);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^carom: .*\n$/);
  expect(stderr).toContain(cause);
});
