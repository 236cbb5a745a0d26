import { describe, expect, test } from 'vitest';
import { encodePosition } from '../../../src/contract/channels.js';
import { litRows } from '../../../src/games/matrix/leds.js';
import { placeOf } from '../../../src/games/matrix/state.js';
import { begin } from '../../catalogue.js';

const VARIANTS = ['random', 'aimed', 'wrap', 'dots'];
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
const knob = (column: number) => ({ knob: encodePosition(placeOf(column, 0)[0]) });
const picture = (game) =>
  litRows(game.state).map((row) =>
    seeds(8)
      .map((x) => ((row >> x) & 1 ? '#' : '.'))
      .join(''),
  );

async function withBall(rules: string, [x, y, dx, dy]: number[], seed = 1, options = {}) {
  const game = (await begin('matrix', rules, options, seed)).step(1, { serve: 1 });
  game.state.ball = { x, y, dx, dy };
  return game;
}

test('the paddle is 3 cells on the bottom row, its middle set from 1 to 6 by the knob', async () => {
  const game = await begin('matrix', 'random');
  expect([0, 4, 7].map((column) => picture(game.step(1, knob(column)))[7])).toEqual([
    '###.....',
    '...###..',
    '.....###',
  ]);
});

test('a key steps the paddle once, and then repeats', async () => {
  const game = await begin('matrix', 'random');
  expect([
    game.step(10, { move: 100 }).state.paddle,
    game.step(10, { move: 100 }).state.paddle,
  ]).toEqual([4, 5]);
});

test.each([
  ['gentle', 6.25],
  ['original', 12.5],
])('at %s speed the ball moves %d cells a second, one at a time', async (speed, cells) => {
  const game = await withBall('random', [3, -100, 1, 1], 1, { speed });
  const moves = seeds(480).map(() => {
    const before = { ...game.state.ball };
    const { x, y } = game.step().state.ball;
    return Math.max(Math.abs(x - before.x), Math.abs(y - before.y));
  });
  expect([Math.max(...moves), moves.filter(Boolean).length]).toEqual([1, 4 * cells]);
});

test('the ball is drawn by XOR, so it darkens the paddle’s cell', async () => {
  const game = await withBall('random', [3, 6, 0, 1]);
  expect(picture(game).slice(6)).toEqual(['...#....', '..###...']);
  expect(picture(game.until('paddle')).slice(6)).toEqual(['........', '..#.#...']);
  expect(game.status().scores).toEqual([1]);
});

test('after a miss the ball comes back from above, at a random place and direction', async () => {
  const balls = await Promise.all(
    seeds(300).map(
      async (seed) => (await withBall('random', [7, 6, 0, 1], seed)).until('miss').state.ball,
    ),
  );
  expect(balls.every(({ y, dy }) => y < 0 && dy === 1)).toBe(true);
  expect(new Set(balls.map(({ x, dx }) => `${x} ${dx}`)).size).toBe(8 * 3);
});

test.each(['random', 'wrap', 'dots'])(
  '%s: a return goes up, up-left or up-right at random',
  async (rules) => {
    const balls = await Promise.all(
      seeds(30).map(
        async (seed) => (await withBall(rules, [3, 6, 0, 1], seed)).until('paddle').state.ball,
      ),
    );
    expect(new Set(balls.map(({ dx, dy }) => `${dx} ${dy}`))).toEqual(
      new Set(['-1 -1', '0 -1', '1 -1']),
    );
  },
);

test.each([
  [2, -1],
  [3, 0],
  [4, 1],
])('aimed: column %d of a paddle at 3 sends the ball %d sideways', async (x, dx) => {
  expect((await withBall('aimed', [x, 6, 0, 1])).until('paddle').state.ball).toMatchObject({
    dx,
    dy: -1,
  });
});

test('wrap: the encoder takes the paddle round the edges, where it still returns', async () => {
  const game = (await withBall('wrap', [7, 6, 0, 1])).step(3, { turn: -1 });
  expect(picture(game)[7]).toBe('##.....#');
  expect(game.until('paddle').step(1, { turn: -1 }).state.paddle).toBe(7);
});

describe('dots', () => {
  test('are knocked out from below, and are the score', async () => {
    const game = (await withBall('dots', [2, 6, 0, 1])).until('paddle');
    expect([picture(game)[0], game.state.score]).toEqual(['########', 0]);
    game.state.ball = { x: 4, y: 1, dx: 1, dy: -1 };
    expect([picture(game.until('dot').step(20))[0], game.state.score]).toEqual(['#####.##', 1]);
  });

  test('a cleared row refills, faster', async () => {
    const game = await withBall('dots', [0, 1, 0, -1]);
    game.state.dots = 1;
    expect(game.until('row-cleared').state).toMatchObject({ dots: 255, speed: 7.5 });
  });
});

test.each(VARIANTS)('%s: a paddle left alone loses, wherever it is left', async (rules) => {
  for (const paddle of [1, 2, 3, 4, 5, 6]) {
    for (const seed of seeds(8)) {
      const game = (await begin('matrix', rules, {}, seed)).step(1, { serve: 1 });
      game.state.paddle = paddle;
      expect(game.step(180 * 120).status().phase).toBe('over');
    }
  }
});

test('three misses end the game, and the score then scrolls across the LEDs', async () => {
  const game = await withBall('random', [7, 6, 0, 1]);
  game.state.score = 17;
  for (const event of ['miss', 'miss', 'lost']) {
    game.state.ball = { x: 7, y: 6, dx: 0, dy: 1 };
    game.until(event);
  }
  expect(picture(game).join('')).not.toContain('#');
  expect(picture(game.step(9 * 14))).toEqual([
    '.#..####',
    '##.....#',
    '.#....#.',
    '.#....#.',
    '.#...#..',
    '.#...#..',
    '###..#..',
    '........',
  ]);
  expect([game.status().phase, game.step(9 * 14).status().phase]).toEqual(['ending', 'over']);
});
