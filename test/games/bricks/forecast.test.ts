import { expect, test } from 'vitest';
import { createRandom } from '../../../src/contract/random.js';
import { forecast } from '../../../src/games/bricks/bot/forecast.js';
import { campaign } from '../../../src/games/bricks/rule-sets/campaign.js';
import { MECHANISMS } from '../../../src/games/bricks/rules/bonuses.js';
import { table } from './table.js';

function objectsIn(value, found = new Set()) {
  if (typeof value !== 'object' || value === null || found.has(value)) return found;
  found.add(value);
  if (!ArrayBuffer.isView(value)) for (const part of Object.values(value)) objectsIn(part, found);
  return found;
}

function busyState() {
  const game = table('3 R X H Z A Q 2 R X 3 Z R\n'.repeat(3), campaign);
  for (const powerUp of ['gold', 'floor', 'shooter', 'explosive', 'sticky']) game.catch(powerUp);
  const { state } = game.addBall(240, 580, 0, 1).step(50).addBall(100, 200, 1, -2);
  // As a later mechanism might add.
  state.effects[0].memory = [1];
  state.portals = [{ ends: [{ x: 1 }] }];
  return state;
}

test('a forecast shares nothing with the live game but its set-up and its read-only bricks', () => {
  const state = busyState();
  const readOnly = objectsIn([state.setup, ...state.bricks]);
  const live = objectsIn(state);
  let shared;
  forecast(state, state.paddles[0], createRandom(1), MECHANISMS, (copy) => {
    shared = [...objectsIn(copy)].filter((each) => live.has(each) && !readOnly.has(each));
  });
  expect(shared).toEqual([]);
});

test('a hook that changes all it can reach in a forecast leaves the live game as it was', () => {
  const state = busyState();
  const before = structuredClone(state);
  let calls = 0;
  const onHit = (copy, { effect }) => {
    calls++;
    effect.left--;
    copy.effects[0].memory.push(2);
    copy.paddles[0].trail.push(0);
    copy.portals[0].ends[0].x++;
    copy.floor.ticksLeft = copy.tally.cleared = 9;
    for (const drop of copy.drops) drop.x++;
  };
  const mechanisms = new Map([...MECHANISMS, ['sticky', { onHit }]]);
  forecast(state, state.paddles[0], createRandom(1), mechanisms);
  expect(calls).toBeGreaterThan(0);
  expect(state).toEqual(before);
});
