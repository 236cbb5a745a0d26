import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openGameSaves } from '../../src/saves/game-saves.js';
import { decodeReplay } from '../../src/session/replay/format.js';
import { storeOf } from '../player/seat.js';
import version1 from './fixtures/version-1.json';

const KEY = 'best/tennis/ping-solo';

function open(store) {
  const troubles = new Set();
  return {
    saves: openGameSaves(store, 'tennis/ping-solo', (trouble) => troubles.add(trouble)),
    troubles,
  };
}

test('version 1 data opens', async () => {
  const { saves, troubles } = open(storeOf(version1));
  await saves.refresh();
  expect([
    saves.results.best('usual'),
    saves.results.best('balls=9&shrink=on'),
    troubles.size,
  ]).toEqual([57, 80, 0]);
  expect([saves.options, saves.isMuted]).toEqual([{ balls: 9, skin: 'grass' }, true]);
});

test('the replay that is kept is the best one, whichever tab saves last', async () => {
  const { saves } = open(storeOf());
  await saves.results.offerBestReplay('usual', 40, Uint8Array.of(1));
  await saves.results.offerBestReplay('usual', 7, Uint8Array.of(2));
  expect(await saves.results.loadBestReplay('usual')).toEqual(Uint8Array.of(1));
});

test('a version 1 best replay and its file open', async () => {
  const file = new Uint8Array(readFileSync('test/replays/golden/tennis-ping-solo.carom'));
  const { saves } = open(
    storeOf({ 'replay/tennis/ping-solo/usual': { version: 1, value: { result: 9, file } } }),
  );
  expect(decodeReplay(await saves.results.loadBestReplay('usual')).name).toBe('tennis/ping-solo');
});

describe('trouble with storage loses nothing', () => {
  test('blocked or full storage is reported, and the score is kept in memory', async () => {
    const refuse = () => Promise.reject(new Error('no'));
    const { saves, troubles } = open({ get: refuse, update: refuse });
    await saves.results.offer('usual', 1, 5);
    await saves.refresh();
    expect([saves.results.best('usual'), ...troubles]).toEqual([5, 'unavailable']);
  });

  test.each([['{"vers'], [null], [{ version: 1, value: 'many' }], [{ version: 1 }]])(
    'damaged data (%j) is reported, and kept beside the new score',
    async (damaged) => {
      const store = storeOf({ [KEY]: damaged });
      const { saves, troubles } = open(store);
      await saves.results.offer('usual', 1, 3);
      await saves.results.offer('usual', 1, 4);
      expect([...troubles]).toEqual(['damaged']);
      expect(store.data[KEY]).toEqual({ version: 1, value: { usual: 4 }, damaged });
    },
  );

  test('one damaged result does not take the good ones with it', async () => {
    const damaged = { version: 1, value: { usual: 57, 'balls=9': -1 } };
    const store = storeOf({ [KEY]: damaged });
    const { saves, troubles } = open(store);
    await saves.results.offer('shrink=on', 1, 3);
    await saves.refresh();
    expect([saves.results.best('usual'), ...troubles]).toEqual([57, 'damaged']);
    expect(store.data[KEY].value).toEqual({ usual: 57, 'balls=9': -1, 'shrink=on': 3 });
  });

  test('what a newer version saved is left alone', async () => {
    const newer = { version: 2, value: [900] };
    const store = storeOf({ [KEY]: newer });
    const { saves, troubles } = open(store);
    await saves.results.offer('usual', 1, 3);
    expect([store.data[KEY], ...troubles]).toEqual([newer, 'newer']);
  });

  test('a second tab never overwrites a better score, or an option, that it has not seen', async () => {
    const store = storeOf();
    const [first, second] = [open(store).saves, open(store).saves];
    await first.results.offer('usual', 1, 40);
    await first.saveOption('balls', 9);
    await second.results.offer('usual', 1, 7);
    await second.saveOption('skin', 'grass');
    await second.refresh();
    expect([store.data[KEY].value, second.results.best('usual')]).toEqual([{ usual: 40 }, 40]);
    expect(second.options).toEqual({ balls: 9, skin: 'grass' });
  });
});
