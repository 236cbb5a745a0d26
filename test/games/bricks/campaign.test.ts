import { describe, expect, test } from 'vitest';
import { hashBytes } from '../../../src/session/hash.js';
import { dailyLevel } from '../../../src/games/bricks/rule-sets/daily.js';
import { findUnreachable } from '../../../src/games/bricks/reach.js';
import { campaign } from '../../../src/games/bricks/rule-sets/campaign.js';
import { coOp } from '../../../src/games/bricks/rule-sets/co-op.js';
import { parseSetup } from '../../../src/contract/schemas.js';
import { bricks } from '../../../src/games/bricks/level-file-rules.js';
import { builtIn, pointAt, table } from './table.js';

const held = (grid: string) => {
  const game = table(grid, campaign);
  game.state.phase = 'playing';
  game.state.heldBalls.push({ seat: 0, offset: 0 });
  return game;
};

test('sixty levels in six worlds, each world bringing in its own kind of brick', () => {
  const { levels } = builtIn(campaign);
  const worlds = ['Meadow', 'Castle', 'Volcano', 'Reef', 'Midnight', 'Nebula'];
  expect(levels.map(({ world }) => world)).toEqual(
    worlds.flatMap((world) => new Array(10).fill(world)),
  );
  const firstWith = (kind: RegExp) =>
    levels.findIndex(({ cells }) => cells.some(({ brick }) => kind.test(brick)));
  expect([/slate|armour|bedrock/, /dynamite/, /healing/, /hidden/, /seed/].map(firstWith)).toEqual([
    10, 20, 30, 40, 50,
  ]);
  expect(new Set(levels.map(({ title }) => title)).size).toBe(60);
  expect(levels.flatMap((level) => findUnreachable(level, campaign))).toEqual([]);
  expect(levels.flatMap(({ cells }) => cells.map(({ drop }) => drop))).toEqual(
    expect.arrayContaining([
      'freeze',
      'multiplier',
      'large',
      'spike',
      'scatter',
      'heavy',
      'shooter',
      'life',
    ]),
  );
});

test('each three bricks without a return raise the combo, and a return ends it', () => {
  const game = held('R R R R R R R R\n' + 'R\n'.repeat(7))
    .catch('energy')
    .addBall(24, 300, 0, -1)
    .until('wall');
  expect(game.state.score).toBe(300 + 600 + 600);
  expect(game.until('paddle', pointAt(24)).state.combo).toBe(0);
});

test('the ball gains 5 every 2 s, and the paddle aims it', () => {
  const game = held('R R R R R R R R')
    .step(480)
    .addBall(240 + 21, 580, 0, 1)
    .until('paddle');
  const { vx, vy } = game.ball();
  expect([Math.hypot(vx, vy), vx / vy]).toEqual([expect.closeTo(340), expect.closeTo(-0.85)]);
});

test('the one-hit ball breaks any brick at once, and the shooter fires by itself', () => {
  expect(held('V R').catch('heavy').addBall(24, 110, 0, -1).step(5).count('break')).toBe(1);
  expect(held('R').catch('shooter').step(120).count('shot')).toBe(4);
});

test('lightning takes one of the last five bricks every 3 s, and otherwise one every 15 s', () => {
  const game = held('W R R R R R R');
  expect([1799, 1, 359, 1].map((ticks) => game.step(ticks).state.bricksLeft)).toEqual([6, 5, 5, 4]);
  expect(game.step(4 * 360).status().outcome).toBe('won');
});

test.each([
  [10, 0, 3],
  [2, 0, 2],
  [10, 1, 2],
  [2, 1, 1],
])('3 s with a par of %i and %i lives lost is %i stars', (par, livesLost, stars) => {
  const game = held(`level: a\npar: ${par}\nR`);
  game.state.livesLost = livesLost;
  expect(game.until('won').status().stars).toBe(stars);
});

test('in co-op a miss at either edge costs a shared life, and a bonus falls to the nearer paddle', () => {
  const game = table('R+life\nW\nW\nR+wide', coOp)
    .addBall(24, 300, 0, 1)
    .addBall(24, 500, 0, -1)
    .step(60);
  expect(game.state.drops.map(({ powerUp, vy }) => [powerUp, Math.sign(vy)])).toEqual([
    ['life', -1],
    ['wide', 1],
  ]);
  for (const [y, vy, server] of [
    [60, -1, 1],
    [740, 1, 0],
  ])
    expect(table('R', coOp).addBall(400, y, 0, vy).until('life-lost').state).toMatchObject({
      lives: 2,
      server,
    });
});

describe('the daily level', () => {
  const year = Array.from({ length: 365 }, (_, day) =>
    dailyLevel(new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10)),
  );

  test('is the same for everyone, in every version', () => {
    expect(hashBytes(Buffer.from(JSON.stringify(year)))).toBe('e5eb037aeaeecbbc');
  });

  test('is a good level of a fair size, and new each day', () => {
    parseSetup(bricks.setupSchema, { rules: campaign, levels: year, first: 0, last: 0 });
    expect(year.filter(({ cells }) => cells.length < 50 || cells.length > 143)).toEqual([]);
    expect(new Set(year.map(({ cells }) => JSON.stringify(cells))).size).toBe(365);
  });
});
