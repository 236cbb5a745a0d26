import { describe, expect, test } from 'vitest';
import { openBestScore } from '../../src/saves/best-score.js';
import { openSettings } from '../../src/saves/settings.js';
import version1 from './fixtures/version-1.json';

const KEY = 'best/bricks/pibreaker';

function storeOf(data) {
  return {
    data,
    get: async (key) => data[key],
    update: async (key, change) => void (data[key] = change(data[key])),
  };
}

function open(store) {
  const troubles = [];
  return {
    best: openBestScore(store, 'bricks/pibreaker', (trouble) => troubles.push(trouble)),
    troubles,
  };
}

test('version 1 data opens', async () => {
  const store = storeOf(version1);
  const { best, troubles } = open(store);
  await best.refresh();
  expect([best.score, troubles]).toEqual([57, []]);
  expect(await openSettings(store, expect.unreachable).load()).toEqual({ isMuted: true });
});

describe('fault 20', () => {
  test('blocked or full storage is reported, and the score is kept in memory', async () => {
    const refuse = () => Promise.reject(new Error('no'));
    const { best, troubles } = open({ get: refuse, update: refuse });
    await best.offer(5);
    await best.refresh();
    expect([best.score, troubles]).toEqual([5, ['unavailable', 'unavailable']]);
  });

  test.each([['{"vers'], [null], [{ version: 1, value: { score: 'many' } }], [{ version: 1 }]])(
    'damaged data (%j) is reported, and kept beside the new score',
    async (damaged) => {
      const store = storeOf({ [KEY]: damaged });
      const { best, troubles } = open(store);
      await best.offer(3);
      await best.offer(4);
      expect(troubles).toEqual(['damaged']);
      expect(store.data[KEY]).toEqual({ version: 1, value: { score: 4 }, damaged });
    },
  );

  test('what a newer version saved is left alone', async () => {
    const newer = { version: 2, value: [900] };
    const store = storeOf({ [KEY]: newer });
    const { best, troubles } = open(store);
    await best.offer(3);
    expect([store.data[KEY], troubles]).toEqual([newer, ['newer']]);
  });

  test('a second tab never overwrites a better score that it has not seen', async () => {
    const store = storeOf({});
    const [first, second] = [open(store).best, open(store).best];
    await first.offer(40);
    await second.offer(7);
    await second.refresh();
    expect([store.data[KEY].value.score, second.score]).toEqual([40, 40]);
  });
});
