import { expect, test } from 'vitest';
import { backUpStore, restoreFile } from '../../../../src/ui/pages/data/backup-file.js';
import { reportOn } from '../../../../src/ui/pages/data/report.js';
import { FORMATS } from '../../../../src/saves/formats.js';
import { listingStore } from '../listing-store.js';

const record = (value, version = 1) => ({ version, value });
const BEST = { 'best/a': record({ usual: 5 }) };

async function report(there, store = listingStore()) {
  return reportOn('b.json', await restoreFile(store, await backUpStore(listingStore(there))));
}

test('the picture is in the backup, and does not replace one that is here', async () => {
  const store = listingStore({ picture: record(null) });
  for (const bytes of ['first', 'second'])
    await report({ picture: record(new Blob([bytes], { type: 'image/webp' })) }, store);
  const { value } = store.data.get('picture');
  expect([value.type, await value.text()]).toEqual(['image/webp', 'first']);
});

test.each([
  [BEST, ['Restored b.json.', 'Taken: scores.']],
  [{ 'underway/a': record(null), board: record({}) }, ['Nothing was taken from b.json.']],
  [
    { 'best/a': record('nonsense') },
    ['Nothing was taken from b.json.', 'Not taken, as it cannot be read: scores (1 record).'],
  ],
  [
    { ...BEST, 'progress/a': record([], 99), 'ghosts/a': record(1) },
    [
      'Restored part of b.json.',
      'Taken: scores.',
      'Not taken, as it needs a newer Carom: stars (1 record), other data (1 record).',
    ],
  ],
])('restoring says what was and was not taken (%#)', async (there, lines) => {
  expect(await report(there)).toEqual(lines);
});

test('restoring does not claim what was here already, or what storage refused', async () => {
  const store = listingStore(BEST);
  expect(await report(BEST, store)).toEqual([
    'Nothing was taken from b.json.',
    'Left as you have them here: scores.',
  ]);
  store.isFull = true;
  expect(await report(BEST, store)).toContain(
    'Not taken, as storage is blocked or full: scores (1 record).',
  );
});

test('every kind of record has a name that a player knows', async () => {
  const all = Object.fromEntries([...FORMATS.keys()].map((kind) => [`${kind}/a`, 'nonsense']));
  expect((await report(all)).join()).toMatch(/^(?!.*other data).*cannot be read/);
});

test('a photograph is not a backup, however many brackets are in it', async () => {
  const jpeg = new Blob([Uint8Array.of(0xff, 0xd8, 0xff, 0xe0), '{['.repeat(100)]);
  await expect(restoreFile(listingStore(), jpeg)).rejects.toThrow(/^it is not a Carom backup$/);
});
