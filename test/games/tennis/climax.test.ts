import { expect, test } from 'vitest';
import { placeBall, setBallVelocity } from '../../../src/physics/index.js';
import { begin } from '../../catalogue.js';

test('match point slows only once the ball is past saving', async () => {
  const { game, state, step } = await begin('tennis', 'pronguino');
  step(1, { serve1: 1, serve2: 1 });
  const isClimax = (points, x, y) => {
    state.points = points;
    placeBall(state.world, state.ball, x, y);
    setBallVelocity(state.world, state.ball, 300, 0);
    return game.feel.isClimax(state);
  };
  expect([
    isClimax([9, 0], 705, 120),
    isClimax([8, 9], 705, 120),
    isClimax([9, 0], 600, 120),
    isClimax([9, 0], 705, 290),
  ]).toEqual([true, false, false, false]);
});
