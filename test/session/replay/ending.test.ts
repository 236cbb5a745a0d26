import { expect, test } from 'vitest';
import { describeEnding } from '../../../src/session/ending.js';
import { createVerifier } from '../../../src/session/replay/verifier.js';
import { loadRules } from '../../catalogue.js';
import { recordBots, recordScript } from './recorded.js';

function wordsFor({ history, replay }, recorded = replay.result) {
  const verifier = createVerifier(history, recorded);
  verifier.work();
  return describeEnding(recorded, verifier.ending);
}

test('a duel is told by its winner and both scores', async () => {
  const played = await recordBots('tennis', 'pronguino', 600, {
    left: 'easy',
    right: 'hard',
    'first-to': 1,
  });
  expect(wordsFor(played)).toBe('Right wins, 0 : 1');
  expect(wordsFor(played, { ...played.replay.result, hash: '' })).toBe('lost, score 0');
});

test.each([undefined, 2])(
  'a level that was given up is not called won, at revision %s',
  async (revision) => {
    const { game, setup } = await loadRules('bricks', 'lbreakout');
    const skip = [[1, { skip: 1 }], [1]];
    const skipping = (last: number) =>
      recordScript({ game, setup: { ...setup, revision, last } }, [...skip, ...skip]);
    expect(wordsFor(skipping(0))).toBe('given up, score 0');
    expect(wordsFor(skipping(1))).toBe('unfinished (levels: 2 given up), score 0');
  },
);
