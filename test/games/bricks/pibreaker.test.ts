import { describe, expect, test } from 'vitest';
import { bricks } from '../../../src/games/bricks/level-file-rules.js';
import { simulate } from '../../../src/session/simulate.js';
import { builtIn, pointAt, table } from './table.js';

const near = (value: number) => expect.closeTo(value, 6);
/** A ball that goes up and down between the paddle and the top, clear of the one brick. */
const rallying = (text = 'B') => table(text).addBall(120, 200, 0, -267);

test('bricks are 38×10 on a 40×12 pitch from (0, 15)', () => {
  expect(table('B S S S S S\nS S S S S W').state.bricks.filter(Boolean)).toMatchObject([
    { x: 0, y: 15, width: 38, height: 10 },
    { x: 200, y: 27, width: 38, height: 10 },
  ]);
});

test('a level with more columns or rows is squeezed into the same room', () => {
  const last = table(`${'B '.repeat(24)}\n`.repeat(28)).state.bricks.findLast(Boolean);
  expect(last).toMatchObject({ x: 230, y: 177, width: 9.5, height: 5 });
});

test('the ball rides the paddle until launch, at (267, −267)', () => {
  const game = table().step(60, pointAt(60));
  expect(game.status().phase).toBe('serving');
  expect(game.step(1, { serve1: 1 }).ball()).toEqual({ x: 60, y: 310, vx: 267, vy: -267 });
  expect(game.status().phase).toBe('playing');
});

test('on keys the paddle moves at 267, and stops at the walls', () => {
  const game = table().step(30, { move1: 100 });
  expect(game.state.paddles[0].x).toBeCloseTo(120 + 267 / 4);
  expect(game.step(120, { move1: 100 }).state.paddles[0].x).toBe(220);
  expect(game.step(1, pointAt(0)).state.paddles[0].x).toBe(20);
});

test('a brick takes two hits, and gives 1 point when it breaks', () => {
  const game = table('B S S B').addBall(120, 200, 0, -267).until('crack');
  expect([game.hitsLeft(), game.state.score]).toEqual([[2, 1], 0]);
  game.until('break');
  expect([game.hitsLeft(), game.state.score]).toEqual([[2], 1]);
});

test('a wall never breaks, and need not', () => {
  const game = table('B S S W').addBall(121, 200, 0, -267).until('armour');
  game.addBall(20, 50, 0, -267).addBall(20, 60, 0, -267).until('won');
  expect([game.hitsLeft(), game.state.score]).toEqual([[1], 1]);
});

test.each([
  [0, 0],
  [10, 133.5],
  [-3.7, -49.395],
  [20, 267],
  [-24, -267],
])('a return %d from the centre leaves at (%d, −267)', (offset, vx) => {
  const game = table()
    .addBall(120 + offset, 290, 0, 90)
    .until('paddle');
  expect(game.ball()).toMatchObject({ vx: near(vx), vy: -267 });
});

test('losing the last ball ends the game', () => {
  const game = table().addBall(20, 300, 0, 267).until('lost');
  expect(game.status()).toMatchObject({ phase: 'over', outcome: 'lost' });
});

test('the score carries to the next level, which starts with no power-up and waits for a press', () => {
  const game = rallying('level: 1\nS S S B\nlevel: 2\nB').catch('large');
  game.until('level-cleared', { serve1: 1 }).step(10, { serve1: 1 });
  expect(game.status()).toMatchObject({ phase: 'serving', level: 2, scores: [1] });
  expect(game.state.paddles[0].width).toBe(40);
});

describe('power-ups', () => {
  test.each([
    ['B0', 'freeze'],
    ['B1', 'multiplier'],
    ['B2', 'large'],
    ['B3', 'spike'],
    ['B4', 'scatter'],
  ])('%s drops %s at 133 when it breaks', (token, powerUp) => {
    const game = rallying(`B S S ${token}`).until('crack');
    expect(game.state.drops).toEqual([]);
    const { y } = game.until('break').state.drops[0];
    expect(game.step(120).state.drops).toMatchObject([{ powerUp, x: 139, y: near(y + 133) }]);
  });

  test.each([
    [34.9, 1],
    [35.1, 0],
  ])('an icon %d from the centre of the paddle is caught %d times', (offset, catches) => {
    const game = rallying();
    game.state.drops.push({ powerUp: 'large', x: 120 + offset, y: 250, vy: 133 });
    expect(game.step(120).count('catch')).toBe(catches);
    expect(game.state.drops).toEqual([]);
  });

  test('Freeze halves the ball and its returns, until the eighth hit', () => {
    const game = rallying().catch('freeze');
    expect(game.ball().vy).toBe(-133.5);
    expect(game.rally(7).ball().vy).toBe(-133.5);
    expect(game.rally(1).ball().vy).toBe(-267);
  });

  test('Freeze slows the balls that Scatter shot adds', () => {
    const game = rallying().catch('freeze').catch('scatter');
    expect(game.ball(1)).toMatchObject({ vx: 133.5, vy: -133.5 });
  });

  test('when Freeze ends, a ball on its way down stays slow until it is returned', () => {
    const game = table().addBall(120, 300, 0, 267).addBall(120, 200, 0, 267).catch('freeze');
    game.state.effects[0].left = 1;
    game.until('paddle').step(5);
    expect([game.ball(0).vy, game.ball(1).vy]).toEqual([-267, 133.5]);
    expect(game.until('paddle').ball(1).vy).toBe(-267);
  });

  test('Multiplier doubles points', () => {
    expect(rallying('B S S B').catch('multiplier').until('break').state.score).toBe(2);
  });

  test('Large paddle is 55 wide for 8 hits, and catching it again renews it without stacking', () => {
    const game = rallying().catch('large').rally(5).catch('large').rally(7).step();
    expect(game.state.paddles[0].width).toBe(55);
    expect(game.rally(1).step().state.paddles[0].width).toBe(40);
  });

  test('Spike loses at once, however many balls there are', () => {
    expect(rallying().catch('scatter').catch('spike').status().outcome).toBe('lost');
  });

  test('each Scatter shot adds two balls from the bottom corners', () => {
    const game = rallying().catch('scatter');
    expect([game.ball(1), game.ball(2)]).toEqual([
      { x: 5, y: 310, vx: 267, vy: -267 },
      { x: 235, y: 310, vx: -267, vy: -267 },
    ]);
    expect(game.catch('scatter').state.balls).toHaveLength(5);
  });

  test('Scatter shot lasts until one ball is left', () => {
    const game = rallying().catch('scatter').step(60);
    expect(game.state.effects).toHaveLength(1);
    for (let tick = 0; tick < 2400 && game.state.balls.length > 1; tick++) game.step();
    expect([game.state.balls.length, game.state.effects]).toEqual([1, []]);
  });
});

describe('the bot', () => {
  const setup = builtIn();

  test.each(setup.levels.map((_, level) => level + 1))('clears level %d', (level) => {
    const playable = { game: bricks, setup: bricks.levels.select(setup, level - 1, level - 1) };
    for (const seed of [1, 2, 3]) expect(simulate(playable, seed, 300).outcome).toBe('won');
  });

  test('wins the whole game, by clearing level 10', () => {
    const { outcome, score } = simulate({ game: bricks, setup }, 1, 1200);
    const breakable = setup.levels
      .flatMap(({ cells }) => cells)
      .filter(({ brick }) => brick !== 'wall');
    expect(outcome).toBe('won');
    expect(score).toBeGreaterThanOrEqual(breakable.length);
  });
});
