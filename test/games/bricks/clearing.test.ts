// Bots on the built game, which is quicker.
import { expect, test } from 'vitest';
import { findGame, loadGame } from '../../../dist/catalogue/catalogue.js';
import { readBuiltIn } from '../../../dist/platform/node/built-in-levels.js';
import { selectLevels } from '../../../dist/session/configure.js';
import { simulate } from '../../../dist/session/simulate.js';

test.each(['campaign', 'co-op'])('the bot clears every level of %s', async (rules) => {
  const whole = await loadGame(findGame('bricks'), { rules, readBuiltIn });
  const isCleared = (level: number) =>
    [1, 2, 3].some(
      (seed) => simulate(selectLevels(whole, level, level), seed, 600).outcome === 'won',
    );
  expect(
    whole.setup.levels.filter((_, level) => !isCleared(level)).map(({ title }) => title),
  ).toEqual([]);
});
