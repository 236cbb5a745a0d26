// Each change, beside how a stored game of the first revision still plays.
import { describe, expect, test } from 'vitest';
import { campaign } from '../../../src/games/bricks/rule-sets/campaign.js';
import { coOp } from '../../../src/games/bricks/rule-sets/co-op.js';
import { lbreakout } from '../../../src/games/bricks/rule-sets/lbreakout.js';
import { table } from './table.js';

describe.each([undefined, 2])('at revision %s', (revision) => {
  const isFirst = revision === undefined;
  function start(grid: string, rules) {
    const game = table(grid, rules);
    game.state.setup.revision = revision;
    return game;
  }

  test('Gun and Shooter each fire at their own rate, where once only the first caught did', () => {
    // In 90 ticks, Shooter fires at each 30th and Gun, while fire is held, at each 18th.
    function shots(first: string, second: string, inputs = {}) {
      const game = start('R', campaign).catch(first).catch(second);
      return game.step(90, inputs).count('shot');
    }
    expect(shots('gun', 'shooter')).toBe(isFirst ? 0 : 3);
    expect(shots('gun', 'shooter', { fire1: 1 })).toBe(isFirst ? 5 : 8);
    expect(shots('shooter', 'gun', { fire1: 1 })).toBe(isFirst ? 4 : 9);
  });

  test('a skip is no win, where once it was', () => {
    const { phase, outcome } = start('R', lbreakout).step(1, { skip: 1 }).status();
    expect([phase, outcome]).toEqual(['over', isFirst ? 'won' : undefined]);
  });

  test('the turn is that of whoever has a ball to launch, where once there was none', () => {
    const game = start('R', coOp);
    const turns = [game.status().turn];
    game.addBall(400, 60, 0, -300);
    turns.push(game.status().turn, game.until('life-lost').status().turn);
    game.catch('sticky').addBall(240, 680, 0, 300).until('paddle');
    turns.push(game.status().turn);
    expect(turns).toEqual(isFirst ? new Array(4).fill(undefined) : [0, undefined, 1, 0]);
  });
});
