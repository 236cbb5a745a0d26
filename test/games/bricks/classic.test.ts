import { expect, test } from 'vitest';
import { bricks } from '../../../src/games/bricks/level-file-rules.js';
import { classic } from '../../../src/games/bricks/rule-sets/classic.js';
import { simulate } from '../../../src/session/simulate.js';
import { recordDrawing } from '../../catalogue.js';
import { builtIn, pointAt, table } from './table.js';

const near = (value: number) => expect.closeTo(value, 6);
const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);
/** Its one block runs from (110, 70) to (160, 90). */
const newGame = (text = 'S S 5', seed = 1) => table(text, classic, seed);

test('the walls are 10 thick, and the paddle is 80 wide with its top at 550', () => {
  expect(newGame().addBall(18.5, 300, -300, 200).step(2).ball().x).toBeCloseTo(18.5);
  expect(newGame().addBall(400, 18.5, 0, -300).step(2).ball().y).toBeCloseTo(18.5);
  expect(newGame().addBall(299.9, 541.5, 0, 300).step(2).ball()).toMatchObject({
    y: near(541.5),
    vx: 0,
  });
  expect(newGame().addBall(306.1, 540, 0, 300).until('life-lost').count('paddle')).toBe(0);
});

test('a hit gives 100 × the strength, and lowers it by one', () => {
  const game = newGame('S S 5 S 1');
  const scores = [1, 2, 3, 4, 5].map(() => game.addBall(135, 97, 0, -300).step().state.score);
  expect(scores).toEqual([500, 900, 1200, 1400, 1500]);
  expect(game.hitsLeft()).toEqual([1]);
});

test('each strength has its own look', () => {
  const looks = ['1', '2', '3', '4', '5', 'W'].map((token) =>
    JSON.stringify(recordDrawing(bricks, newGame(token).state, {}, 1)),
  );
  expect(new Set(looks).size).toBe(6);
});

test('a solid block gives nothing and never breaks', () => {
  const game = newGame('1 S W').addBall(135, 97, 0, -300).until('armour');
  expect([game.state.score, game.hitsLeft().length]).toEqual([0, 2]);
});

test('the serve is 300, up, within ±30° at random', () => {
  const angles = Array.from({ length: 300 }, (_, seed) => {
    const ball = newGame('1', seed).step(1, { serve1: 1 }).ball();
    expect(speedOf(ball)).toBeCloseTo(300);
    return (Math.atan2(ball.vx, -ball.vy) * 180) / Math.PI;
  });
  expect([Math.min(...angles), Math.max(...angles)]).toEqual([
    expect.closeTo(-29.5, 0),
    expect.closeTo(29.5, 0),
  ]);
});

test.each([
  [0, 100],
  [60, 100 + 270 / 3],
  [-100, 100 - 400 / 3],
])('a paddle on an axis of %d turns vx = 100 into %d', (move1, vx) => {
  const game = newGame().addBall(250, 530, 100, 300).until('paddle', { move1 });
  expect(game.ball()).toMatchObject({ vx: near(vx), vy: near(-300) });
});

test('a mouse that reports on every other tick adds the same spin as keys at its speed', () => {
  for (const y of [525, 527.5]) {
    const game = newGame().addBall(280, y, 0, 300);
    for (let tick = 0; game.count('paddle') === 0; tick++)
      game.step(1, pointAt(260 + 5 * (tick >> 1)));
    expect(game.ball().vx).toBeCloseTo(300 / 3);
  }
});

test('speed is capped at 600', () => {
  expect(
    speedOf(newGame().addBall(250, 530, 400, 440).until('paddle', { move1: 100 }).ball()),
  ).toBeCloseTo(600);
});

test.each([
  ['a block', [107 - 30, 94 + 40, 300, -400], 'crack', [-1, 1]],
  ['the paddle', [303 + 40, 546 - 30, -400, 300], 'paddle', [1, -1]],
])('a ball that comes at a corner of %s on both axes leaves at 45°', (_, ball, event, [x, y]) => {
  const side = 500 / Math.SQRT2;
  expect(
    newGame()
      .addBall(...ball)
      .until(event)
      .ball(),
  ).toMatchObject({ vx: near(x * side), vy: near(y * side) });
});

test('a ball that only clips a corner bounces naturally', () => {
  const game = newGame().addBall(110, 120, -40, -400).until('crack');
  expect(game.ball().x).toBeLessThan(110);
  expect(game.ball()).toMatchObject({ vx: -40, vy: 400 });
});

test.each([160, 158.5, 161.5])(
  'a ball that meets two blocks at x = %d bounces flat and damages both',
  (x) => {
    const game = newGame('S S 5 5')
      .addBall(x - 20, 126, 200, -300)
      .until('crack')
      .step(5);
    expect([game.ball(), game.hitsLeft()]).toMatchObject([{ vx: 200, vy: 300 }, [4, 4]]);
  },
);

test('a ball that meets one block squarely leaves its neighbour alone', () => {
  expect(newGame('S S 5 5').addBall(155, 126, 0, -300).until('crack').hitsLeft()).toEqual([4, 5]);
});

test('the end of the paddle driven into a falling ball meets it once', () => {
  const game = newGame().addBall(308, 552, 0, 200).until('life-lost', { move1: 100 });
  expect(game.count('paddle')).toBe(1);
});

test('a miss costs one of three lives, recentres the paddle and waits for a serve', () => {
  const game = newGame().step(60, { move1: 100 }).addBall(30, 580, 0, 300).until('life-lost');
  expect([game.step(600).status(), game.state.paddles[0].x]).toMatchObject([
    { lives: 2, phase: 'serving' },
    260,
  ]);
  game.addBall(30, 580, 0, 300).until('life-lost').addBall(30, 580, 0, 300).until('lost');
  expect(game.status()).toMatchObject({ lives: 0, outcome: 'lost' });
});

test('there are ten layouts, and the bot clears each', () => {
  const setup = builtIn(classic);
  const outcomes = setup.levels.map(
    (_, level) =>
      simulate({ game: bricks, setup: bricks.levels.select(setup, level, level) }, 1, 600).outcome,
  );
  expect(outcomes).toEqual(new Array(10).fill('won'));
});
