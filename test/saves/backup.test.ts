import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBackup, restoreAll, writeBackup } from '../../src/saves/backup.js';
import { openGameSaves } from '../../src/saves/game-saves.js';
import { storeOf } from '../player/seat.js';

const record = (value, version = 1) => ({ version, value });
const entry = (id: number, value: number) => ({ id, initials: 'ABC', value, date: '2027-01-02' });
const set = (text: string, title = 'Mine') =>
  record(
    {
      name: 'a',
      bytes: new TextEncoder().encode(text),
      revision: 1,
      title,
      rules: 'campaign',
      authors: [],
      titles: ['One'],
    },
    2,
  );
/** A version 1 record of the game that began with seed 10. */
const underway = (level: number, ticks: number) =>
  record({ level, ticks, seed: 10 + level, options: {}, setup: {}, tracks: [] });

async function merged(here, there) {
  const store = storeOf(structuredClone(here));
  await restoreAll(store, readBackup(writeBackup(Object.entries(there))));
  return store.data;
}

const HERE = {
  'best/a': record({ usual: 5, hard: 9 }),
  'progress/a': record([
    ['One', 3],
    ['Two', 1],
  ]),
  'top/a/usual': record([entry(1, 5)]),
  'replay/a/usual': record({ result: 5, file: Uint8Array.of(5) }),
  'options/a': record({ skin: 'grass' }),
  'underway/a': record(null),
  'set/own-1': set('edited since'),
  'best/newer': record({ usual: 1 }, 2),
};
const THERE = {
  'best/a': record({ usual: 7, hard: 2, easy: 1 }),
  'progress/a': record([
    ['Two', 2],
    ['Three', 0],
  ]),
  'top/a/usual': record([entry(2, 7), entry(1, 4)]),
  'replay/a/usual': record({ result: 7, file: Uint8Array.of(7, 255) }),
  'options/a': record({ skin: 'plain', balls: 9 }),
  'underway/a': underway(4, 0),
  'set/own-1': set('as it was'),
  'best/newer': record({ usual: 99 }),
};

test('restoring merges, and loses nothing from either side', async () => {
  const data = await merged(HERE, THERE);
  expect(data).toMatchObject({
    'best/a': record({ usual: 7, hard: 9, easy: 1 }),
    'progress/a': record([
      ['One', 3],
      ['Two', 2],
      ['Three', 0],
    ]),
    'top/a/usual': record([entry(2, 7), entry(1, 5)]),
    'replay/a/usual': THERE['replay/a/usual'],
    'options/a': record({ skin: 'grass', balls: 9 }),
    'underway/a': record([{ level: 4 }], 2),
    'best/newer': HERE['best/newer'],
  });
  const sets = Object.entries(data).filter(([key]) => key.startsWith('set/'));
  expect(sets.map(([, kept]) => kept)).toEqual([
    HERE['set/own-1'],
    set('as it was', 'Mine (from a backup)'),
  ]);
  expect(await merged(data, THERE)).toEqual(data);
  expect(await merged({}, THERE)).toEqual({ ...THERE, 'underway/a': data['underway/a'] });
});

test('a damaged record in a backup overwrites nothing', async () => {
  const damaged = Object.fromEntries(Object.keys(HERE).map((key) => [key, record('nonsense')]));
  expect(await merged(HERE, { ...damaged, 'underway/a': 7 })).toMatchObject(HERE);
});

test.each([
  ['', 'not a Carom backup'],
  [writeBackup(Object.entries(HERE)).slice(0, -9), 'cut off'],
  ['{"format":"carom-backup","version":2,"records":[]}', 'newer Carom'],
])('a file that cannot be restored says why (%#)', (text, cause) => {
  expect(() => readBackup(text)).toThrow(cause);
});

test('a version 1 backup opens whole, with its keys, preferences and top ten', async () => {
  const store = storeOf();
  const troubles = [];
  await restoreAll(store, readBackup(readFileSync('test/saves/fixtures/backup-1.json', 'utf8')));
  const saves = openGameSaves(store, 'a', (trouble) => troubles.push(trouble));
  await saves.refresh();
  expect(saves).toMatchObject({
    keys: { '': { KeyA: 'KeyJ' } },
    preferences: { speed: 0.7, hasEffects: false, isWide: true },
  });
  await saves.results.load('usual');
  expect(saves.results.topTen('usual')).toEqual([entry(1, 5)]);
  expect([await saves.results.loadBestReplay('usual'), troubles]).toEqual([
    Uint8Array.of(1, 2, 3),
    [],
  ]);
});

test('the game that is further on stays, assists add up, and keys never clash', async () => {
  const usual = { isStark: false, speed: 1, hasAimLine: false };
  const here = {
    'underway/a': underway(0, 90),
    'underway/b': underway(1, 90),
    preferences: record({ ...usual, isStark: true }),
    'keys/a': record({ KeyD: 'KeyJ' }),
  };
  const there = {
    'underway/a': underway(2, 0),
    'underway/b': underway(1, 10),
    preferences: record({ ...usual, hasAimLine: true }),
    'keys/a': record({ KeyA: 'KeyJ' }),
  };
  const data = await merged(here, there);
  expect(data['keys/a']).toEqual(here['keys/a']);
  expect(data).toMatchObject({
    'underway/a': record([{ level: 2, ticks: 0 }], 2),
    'underway/b': here['underway/b'],
    preferences: record({ isStark: true, speed: 1, hasAimLine: true }),
  });
});
