import { expect, test } from 'vitest';
import { encodeSetting } from '../../../src/contract/channels.js';
import { readBall } from '../../../src/physics/index.js';
import { begin } from '../../catalogue.js';

const near = (value: number) => expect.closeTo(value, 6);
const ballOf = (game, ball = 0) => readBall(game.state.world, ball);
const started = async (options = {}) =>
  (await begin('bounce', 'box', options)).step(1, { serve: 1 });

test('a ring of radius 8 waits in the middle of a red box 320×320, on white', async () => {
  const game = (await begin('bounce', 'box')).step(100);
  const calls = game.drawn();
  const ring = calls.find(({ call }) => call === 'arc');
  expect(ballOf(game)).toEqual({ x: 200, y: 200, vx: 100, vy: 200 });
  expect(ring.values[2] + ring.lineWidth / 2).toBe(8);
  expect(calls[0]).toMatchObject({ values: [0, 0, 400, 400], fillStyle: '#ffffff' });
  expect(calls.at(-2)).toMatchObject({
    values: [38.5, 38.5, 323, 323],
    lineWidth: 3,
    strokeStyle: '#e5202e',
  });
});

test.each([
  ['ring', 152],
  ['square', 155],
])('a %s turns after %d units, with a sound', async (shape, travel) => {
  const game = (await started({ shape })).step(119);
  expect(ballOf(game)).toMatchObject({ x: near(300), y: near(200 + 2 * travel - 200), vy: -200 });
  expect(game.events).toEqual(['floor']);
  expect(game.step(120).events).toEqual(['floor', 'wall']);
  expect(Object.keys(game.game.sounds({}))).toEqual(expect.arrayContaining(game.events));
});

test('a press grows or shrinks the box by 2, within its limits', async () => {
  const game = (await started()).step(3, { widen: 1, heighten: -1 });
  expect(game.status().settings).toMatchObject({ width: 326, height: 314 });
  expect(game.step(400, { widen: 1, heighten: -1 }).status().settings).toMatchObject({
    width: 390,
    height: 20,
  });
});

test.each(['ring', 'square'])(
  'no %s is ever drawn inside a wall, even as the box jumps',
  async (shape) => {
    const game = await started({ shape, balls: 20, vx: 1000, vy: 700, pace: 400 });
    for (let tick = 0; tick < 200; tick++) {
      game.step(
        1,
        tick % 40 === 0 ? { width: encodeSetting(tick % 80 ? 20 : 390) } : { heighten: -1 },
      );
      const { width, height } = game.status().settings;
      const edges = [0, 0.5, 1]
        .flatMap((alpha) => game.drawn({}, alpha).slice(2, -3))
        .flatMap(({ call, values: [x, y, size], lineWidth }) => {
          if (call === 'fillRect')
            return [
              [x, y],
              [x + size, y + size],
            ];
          return call === 'arc'
            ? [-1, 1].map((way) => [x, y].map((centre) => centre + way * (size + lineWidth / 2)))
            : [];
        });
      expect(edges).toHaveLength(120);
      expect(
        Math.max(
          ...edges.flatMap(([x, y]) => [
            Math.abs(x - 200) - width / 2,
            Math.abs(y - 200) - height / 2,
          ]),
        ),
      ).toBeLessThan(1e-6);
    }
  },
);

test('velocity changes live, and the ball keeps its place and heading', async () => {
  const game = (await started())
    .step(119)
    .step(1, { vx: encodeSetting(0), vy: encodeSetting(600) });
  expect(ballOf(game)).toEqual({ x: near(300), y: near(304 - 5), vx: 0, vy: -600 });
});

test('pace changes live, and leaves the velocity alone', async () => {
  const game = (await begin('bounce', 'box')).step(120, { serve: 1, pace: encodeSetting(25) });
  expect(ballOf(game)).toEqual({ x: near(225), y: near(250), vx: 100, vy: 200 });
});

test('the number of balls changes live, from 1 to 10,000', async () => {
  const game = (await started()).step(1, { balls: encodeSetting(99_999) }).step(10);
  expect(new Set(game.state.speedFactors.map((_, ball) => ballOf(game, ball).x)).size).toBe(10_000);
  expect(game.step(1, { balls: encodeSetting(0) }).state.speedFactors).toHaveLength(1);
});
