import { expect, test } from 'vitest';
import { createRollback } from '../../src/session/rollback.js';

/** A ball comes on tick 20, or sooner by the second seat's reach; without a block it is a point. */
const game = {
  channels: () => [
    { kind: 'button', name: 'block', seat: 1 },
    { kind: 'axis', name: 'reach', seat: 1 },
    { kind: 'flick', name: 'flick', seat: 1 },
  ],
  start: () => ({ tick: 0, points: 0, flicks: 0 }),
  step(state, { block, reach, flick }, emit) {
    state.flicks += flick;
    if (state.tick++ !== 20 - reach) return;
    emit(block ? 'return' : 'point', 0, 0);
    state.points += block ? 0 : 1;
  },
  status: ({ points }) => ({ phase: 'playing', scores: [points, 0] }),
  fingerprint: () => [],
};

function play(first) {
  const heard = [];
  const rollback = createRollback({ game, setup: {} }, 1, ({ kind }) => heard.push(kind));
  for (let tick = 0; tick < 30; tick++) rollback.add(0, {});
  function hear(inputs, ticks) {
    while (rollback.known[1] < ticks) rollback.add(1, inputs);
    rollback.advanceTo(30);
    return [rollback.shown.tick, rollback.shown.status().scores[0], [...heard]];
  }
  return { hear, before: hear(first, 1), rollback };
}

test('a guessed point is neither shown nor heard, and a late block takes it away', () => {
  const { before, hear } = play({});
  expect(before).toEqual([20, 0, []]);
  expect(hear({ block: 1 }, 10)).toEqual([30, 0, ['return']]);
});

test('a point is shown and heard once it is certain', () => {
  const { hear } = play({});
  expect(hear({}, 20)).toEqual([20, 0, []]);
  expect(hear({}, 21)).toEqual([30, 1, ['point']]);
  expect(hear({}, 30)).toEqual([30, 1, ['point']]);
});

test('a return that is corrected by a few ticks is heard once', () => {
  const { before, hear } = play({ block: 1 });
  expect(before).toEqual([30, 0, ['return']]);
  expect(hear({ block: 1, reach: 3 }, 5)).toEqual([30, 0, ['return']]);
  expect(hear({ block: 1, reach: -2 }, 30)).toEqual([30, 0, ['return']]);
});

test('a flick is never guessed to come again', () => {
  expect(play({ block: 1, flick: 1 }).rollback.shown.state.flicks).toBe(1);
});
