import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { levelsOf, openSetStore } from '../../../../src/ui/pages/sets/set-store.js';
import { listingStore } from '../listing-store.js';

const bytesOf = (text: string) => new TextEncoder().encode(text);
const progress = (...value) => ({ version: 1, value });

function fixture(version: number, changes = {}) {
  const record = JSON.parse(readFileSync(`test/saves/fixtures/set-${version}.json`, 'utf8'));
  const value = { ...record.value, ...changes };
  return { ...record, value: { ...value, bytes: bytesOf(value.bytes) } };
}

async function starsIn(setStore, id: string) {
  const set = await setStore.find(id);
  const stars = await setStore.gatherStars(set);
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
  expect(await starsIn(openSetStore(store), 'own-1')).toEqual(stars);
});

test('a version 1 set keeps the stars of levels whose titles were blank, spaced out or alike', async () => {
  const setStore = openSetStore(
    listingStore({
      'set/own-1': fixture(1, {
        bytes: 'rules: campaign\nlevel:\nR\nlevel: A b\nR\nlevel: A b\nR\n',
        titles: ['', 'A  b ', 'A b'],
      }),
      'progress/bricks/campaign/own-1': progress(['1', 1], ['A b', 2], ['A b\n2', 3]),
    }),
  );
  const set = levelsOf(await setStore.find('own-1'));
  const levels = set.levels.map((level) => ({ ...level, title: 'Renamed' }));
  await setStore.saveOwn({ ...set, levels }, { id: 'own-1', revision: 3 });
  expect(await starsIn(setStore, 'own-1')).toEqual([1, 2, 3]);
});

test("removing one's own set leaves nothing of it, and touches no other", async () => {
  const others = { 'best/bricks/campaign': {}, 'top/bricks/campaign/own-12/usual': {} };
  const store = listingStore({
    'set/own-1': fixture(2),
    'progress/bricks/co-op/own-1': progress(['First', 3]),
    'top/bricks/campaign/own-1/usual': {},
    ...others,
  });
  const setStore = openSetStore(store);
  await setStore.remove(await setStore.find('own-1'));
  expect(Object.fromEntries(store.data)).toEqual(others);
});

test('a set that was brought in has its stars again when its file is added again', async () => {
  const store = listingStore();
  const setStore = openSetStore(store);
  const file = { name: 'a.txt', bytes: bytesOf('rules: campaign\nlevel: First\nR\n') };
  const { id } = await setStore.importFile(file);
  store.data.set(`progress/bricks/campaign/${id}`, progress(['First', 2]));
  await setStore.remove(await setStore.find(id));
  await setStore.importFile(file);
  expect(await starsIn(setStore, id)).toEqual([2]);
});
