import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { levelsOf, openShelf } from '../../../../src/ui/pages/sets/shelf.js';
import { listingStore } from '../listing-store.js';

const bytesOf = (text: string) => new TextEncoder().encode(text);
const progress = (...value) => ({ version: 1, value });

function fixture(version: number, changes = {}) {
  const record = JSON.parse(readFileSync(`test/saves/fixtures/set-${version}.json`, 'utf8'));
  const value = { ...record.value, ...changes };
  return { ...record, value: { ...value, bytes: bytesOf(value.bytes) } };
}

async function starsIn(shelf, id: string) {
  const set = await shelf.find(id);
  const stars = await shelf.gatherStars(set);
  return levelsOf(set).levelIds.map((level) => stars.get(level));
}

test.each([
  [1, [3]],
  [2, [undefined, 3]],
])('a version %i set opens with its stars', async (version, stars) => {
  const store = listingStore({
    'set/own-1': fixture(version),
    'progress/bricks/campaign/own-1': progress(['First', 3]),
  });
  expect(await starsIn(openShelf(store), 'own-1')).toEqual(stars);
});

test('a version 1 set keeps the stars of levels whose titles were blank, spaced out or alike', async () => {
  const shelf = openShelf(
    listingStore({
      'set/own-1': fixture(1, {
        bytes: 'rules: campaign\nlevel:\nR\nlevel: A b\nR\nlevel: A b\nR\n',
        titles: ['', 'A  b ', 'A b'],
      }),
      'progress/bricks/campaign/own-1': progress(['1', 1], ['A b', 2], ['A b\n2', 3]),
    }),
  );
  const set = levelsOf(await shelf.find('own-1'));
  const levels = set.levels.map((level) => ({ ...level, title: 'Renamed' }));
  await shelf.saveOwn({ ...set, levels }, { id: 'own-1', revision: 3 });
  expect(await starsIn(shelf, 'own-1')).toEqual([1, 2, 3]);
});

test("removing one's own set leaves nothing of it, and touches no other", async () => {
  const others = { 'best/bricks/campaign': {}, 'top/bricks/campaign/own-12/usual': {} };
  const store = listingStore({
    'set/own-1': fixture(2),
    'progress/bricks/co-op/own-1': progress(['First', 3]),
    'top/bricks/campaign/own-1/usual': {},
    ...others,
  });
  const shelf = openShelf(store);
  await shelf.remove(await shelf.find('own-1'));
  expect(Object.fromEntries(store.data)).toEqual(others);
});

test('a set that was brought in has its stars again when its file is added again', async () => {
  const store = listingStore();
  const shelf = openShelf(store);
  const file = { name: 'a.txt', bytes: bytesOf('rules: campaign\nlevel: First\nR\n') };
  const { id } = await shelf.importFile(file);
  store.data.set(`progress/bricks/campaign/${id}`, progress(['First', 2]));
  await shelf.remove(await shelf.find(id));
  await shelf.importFile(file);
  expect(await starsIn(shelf, id)).toEqual([2]);
});
