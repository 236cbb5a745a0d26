import { expect, test } from 'vitest';
import { listPaddles } from '../../../src/contract/paddles.js';
import { loadRules } from '../../catalogue.js';

test.each([
  ['tennis/pronguino', { left: 'hard' }, [1, 1.5]],
  ['tennis/ping-duel', { right: 'easy' }, [1.5, 1]],
  ['tennis/ping-duel', {}, [1.5, 1.5]],
  ['tennis/ping-solo', {}, [1, 1.5]],
  ['bricks/co-op', { top: 'medium' }, [1.5, 1]],
])("in %s with %j, the wider paddle is only people's", async (name, options, growths) => {
  const { game, setup } = await loadRules(...name.split('/'), options);
  function lengths(played) {
    const state = game.start(played, 1);
    game.step(state, {}, () => undefined);
    return listPaddles(game.inspect(state)).map(({ width, height }) => Math.max(width, height));
  }
  const usual = lengths(setup);
  expect(lengths(game.widen(setup)).map((length, seat) => length / usual[seat])).toEqual(growths);
});
