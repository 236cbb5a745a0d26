import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { paddleBox } from '../../../src/games/bricks/paddles.js';
import { gapTo } from '../../physics/reference.js';
import { randomness } from '../../physics/scenes.js';
import { pointAt, table } from './table.js';

const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);
/** One brick in the open, from (80, 51) to (118, 61). */
const LONE_BRICK = 'B\nS\nS\nS S B';

function gapToPaddle(game) {
  const [paddle] = game.state.paddles;
  const box = { kind: 'box', vx: 0, vy: 0, ...paddleBox(paddle, paddle.x) } as const;
  return gapTo(box, { ...game.ball(), radius: 5 });
}

test('a ball at 20,000 units/s hits the first brick on its path, and the paddle', () => {
  const game = table('S S S B\nS S S B\nS S S B').addBall(121, 200, 0, -20_000).step(3);
  expect(game.events).toEqual(['crack', 'paddle']);
  expect(game.hitsLeft()).toEqual([2, 2, 1]);
});

describe('only a true contact counts', () => {
  test('a ball that passes a corner by 0.01 does no damage', () => {
    const offset = 5.01 / Math.SQRT2;
    expect(
      table(LONE_BRICK)
        .addBall(98 + offset, 81 + offset, 200, -200)
        .step(24).events,
    ).toEqual([]);
  });

  test('a ball crosses where a brick broke earlier in the same tick', () => {
    const game = table(LONE_BRICK).addBall(90, 70, 0, -267).until('crack');
    game.addBall(90, 67.5, 0, -267).addBall(110, 66.5, 0, -267).step();
    expect([game.ball(1).vy, game.ball(2).vy]).toEqual([-267, 267]);
  });
});

test.each([
  ['on keys', false],
  ['on keys, under Freeze', true],
])('the end of the paddle driven into a falling ball %s returns it once', (_, isFrozen) => {
  const game = table().addBall(147, 314, 0, 100);
  if (isFrozen) game.catch('freeze');
  for (let tick = 0; tick < 30; tick++) {
    expect(gapToPaddle(game.step(1, { move1: 100 }))).toBeGreaterThan(-1e-8);
  }
  expect(game.count('paddle')).toBe(1);
  expect(game.ball().y).toBeLessThan(300);
});

test('however the pointer jumps, the ball stays in the field, out of the paddle, at a legal speed', () => {
  fc.assert(
    fc.property(randomness, (between) => {
      const x = [5, 235, between(5, 235)][Math.floor(between(0, 3))];
      const game = table().addBall(x, between(300, 310), between(-267, 267), 267);
      for (let tick = 0; tick < 30; tick++) {
        game.step(1, pointAt(between(-100, 340)));
        if (game.state.balls.length === 0) break;
        expect(Math.abs(game.ball().x - 120)).toBeLessThan(115 + 1e-8);
        expect(gapToPaddle(game)).toBeGreaterThan(-1e-8);
        expect(speedOf(game.ball())).toBeGreaterThan(266.99);
        expect(speedOf(game.ball())).toBeLessThan(267 * Math.SQRT2 + 0.01);
      }
    }),
  );
});

test('a paddle that grows onto the ball returns it at once, with one sound', () => {
  const game = table().addBall(146, 311, 0, 100).catch('large').step(20);
  expect(game.events).toEqual(['catch', 'paddle']);
  expect(game.ball().y).toBeLessThan(280);
});

test('a corner that would send the ball dead level leaves it the least angle', () => {
  const game = table(LONE_BRICK)
    .addBall(118 + 5 / Math.SQRT2, 100, 0, -267)
    .until('crack');
  expect(Math.abs(game.ball().vy)).toBeCloseTo(0.4 * 267);
  expect(speedOf(game.ball())).toBeCloseTo(267);
});

describe('a ball never orbits for good', () => {
  test.each([1, 2, 3, 4, 5, 6, 7, 8])(
    'an orbit among walls is broken within 10 s (seed %d)',
    (seed) => {
      const game = table('B\nS\nS\nS\nS\nS S S W', undefined, seed).addBall(139, 50, 0, 267);
      expect(game.step(4 * 120).ball().x).toBe(139);
      let furthest = 0;
      for (let tick = 0; tick < 6 * 120 && game.state.balls.length > 0; tick++) {
        furthest = Math.max(furthest, Math.abs(game.ball().x - 139));
        game.step();
      }
      expect(furthest).toBeGreaterThan(24);
    },
  );

  test('so is an orbit through a paddle that nobody moves', () => {
    const game = table()
      .addBall(120, 200, 0, -267)
      .step(8 * 120);
    expect(game.state.balls.length === 0 || game.ball().vx !== 0).toBe(true);
  });

  test('a player who keeps the rally going gets true bounces', () => {
    expect(table().addBall(120, 200, 0, -267).rally(10).ball().vx).toBeCloseTo(0);
  });
});

test('a falling ball whose centre is below a brick meets its side, and only vx changes', () => {
  const game = table(LONE_BRICK).addBall(72, 60, 300, 150).until('crack');
  expect(game.ball().y).toBeGreaterThan(61);
  expect(game.ball()).toMatchObject({ vx: -300, vy: 150 });
});

describe('bricks side by side act as one wall', () => {
  test.each([
    [79, 0],
    [78.5, 0],
    [79, 150],
    [79.4, -267],
  ])('a ball that meets a seam at x = %d with vx = %d bounces flat and damages both', (x, vx) => {
    const game = table('S B B')
      .addBall(x - vx * 0.1, 30 + 26.7, vx, -267)
      .until('crack')
      .step(5);
    expect(game.ball()).toMatchObject({ vx, vy: 267 });
    expect(game.hitsLeft()).toEqual([1, 1]);
  });

  test('a seam in a column is a flat wall too', () => {
    const game = table('S\nS S B\nS S B').addBall(55, 28, 200, 100).until('crack').step(5);
    expect([game.ball(), game.hitsLeft()]).toMatchObject([{ vx: -200, vy: 100 }, [1, 1]]);
  });

  test('an inside corner sends the ball straight back out', () => {
    const game = table('B B\nB').addBall(63, 60, -200, -300).until('crack').step(3);
    expect(game.ball()).toMatchObject({ vx: 200, vy: 300 });
    expect(game.hitsLeft()).toEqual([2, 1, 1]);
  });
});

describe('a life is lost with the last ball', () => {
  test('losing one ball of three costs no life', () => {
    const game = table().addBall(20, 320, 0, 267).addBall(120, 99, 0, 267).addBall(120, 90, 0, 267);
    expect(game.until('ball-lost').status()).toMatchObject({ phase: 'playing', lives: 1 });
  });

  test('losing the last two on one tick costs one life', () => {
    const game = table().addBall(20, 324, 0, 267).addBall(220, 324, 0, 267);
    game.state.lives = 3;
    expect(game.step().status()).toMatchObject({ phase: 'serving', lives: 2 });
  });

  test('losing the last ball as the last brick breaks wins the level', () => {
    const game = table().addBall(20, 40, 0, -267).until('crack');
    // Fast enough to break the brick and be out of the field within the one tick.
    game.state.balls = [];
    game.addBall(20, 40, 0, -60_000).step();
    expect([game.state.balls, game.status().outcome]).toEqual([[], 'won']);
  });
});
