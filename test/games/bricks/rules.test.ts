// What the rules type can say beyond PiBreaker.
import { expect, test } from 'vitest';
import { parseSetup } from '../../../src/contract/schemas.js';
import { bar } from '../../../src/games/bricks/art/bar-theme.js';
import { framed } from '../../../src/games/bricks/art/framed-theme.js';
import { walled } from '../../../src/games/bricks/art/walled-theme.js';
import { worlds } from '../../../src/games/bricks/art/worlds-theme.js';
import { bricks, RULE_SETS } from '../../../src/games/bricks/level-file-rules.js';
import { pibreaker } from '../../../src/games/bricks/rule-sets/pibreaker.js';
import { simulate } from '../../../src/session/simulate.js';
import { setupOf, table } from './table.js';

const [bottom] = pibreaker.paddles;
const twoEdges = {
  ...pibreaker,
  lives: 3,
  grid: { ...pibreaker.grid, y: 150 },
  paddles: [bottom, { ...bottom, edge: 'top', face: 25 }],
};

test('a paddle on the top edge returns downward, shares the lives, and serves after its miss', () => {
  const game = table('B', twoEdges).addBall(130, 60, 0, -267).until('paddle');
  expect(game.ball()).toMatchObject({ vx: 133.5, vy: 267 });
  const missed = table('B', twoEdges).addBall(200, 60, 0, -267).until('life-lost');
  expect(missed.step(1, { serve1: 1 }).status()).toMatchObject({ lives: 2, phase: 'serving' });
  expect(missed.step(1, { serve2: 1 }).ball()).toEqual({ x: 120, y: 30, vx: 267, vy: 267 });
});

test('two bots clear a level between them', () => {
  const setup = setupOf('B B B B B B', twoEdges);
  expect(simulate({ game: bricks, setup }, 1, 300).outcome).toBe('won');
});

test('a power-up can last for ticks, add up, cancel another and raise the damage', () => {
  const heavy = {
    onCatch: [],
    modifiers: { damage: 2 },
    lasts: { kind: 'ticks', count: 100 },
    again: 'extend',
    cancels: ['freeze'],
  };
  const rules = { ...pibreaker, powerUps: { ...pibreaker.powerUps, heavy } };
  const game = table('B S S B', rules).addBall(121, 200, 0, -267).catch('freeze');
  expect(game.catch('heavy').catch('heavy').state.effects).toEqual([
    { powerUp: 'heavy', left: 198 },
  ]);
  expect(game.step(197).hitsLeft()).toEqual([2]);
  expect(game.step().state.effects).toEqual([]);
});

test("every power-up has an icon in its rules' theme, and none of it is in the rules", () => {
  const themes = { bar, framed, walled, worlds };
  for (const { theme, powerUps } of RULE_SETS) {
    expect(Object.keys(themes[theme].icons)).toEqual(expect.arrayContaining(Object.keys(powerUps)));
    expect(JSON.stringify(powerUps)).not.toMatch(/label|colour/);
  }
});

test.each([
  ['rules.ball.radius', (setup) => (setup.rules.ball.radius = NaN)],
  ['do not know', (setup) => (setup.levels[0].cells[0].brick = 'constructor')],
  ['two in one place', (setup) => setup.levels[0].cells.push(setup.levels[0].cells[0])],
  ['first and last', (setup) => (setup.last = 1)],
])('a bad set-up is refused, and the message names %s', (cause, spoil) => {
  const setup = setupOf('B');
  spoil(setup);
  expect(() => parseSetup(bricks.setupSchema, setup)).toThrow(cause);
});
