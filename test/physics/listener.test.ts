import { describe, expect, test } from 'vitest';
import {
  addBall,
  addBox,
  addCapsule,
  addDisc,
  advance,
  createWorld,
  placeBall,
  placeWalls,
  readBall,
  readBallBetween,
  readBody,
  removeBall,
  removeBody,
  setBallPasses,
  setBallVelocity,
  setBodyVelocity,
  WALL,
} from '../../src/physics/index.js';
import { run } from './scenes.js';

const near = (value: number) => expect.closeTo(value, 8);

/** One ball meets the left wall after 1 s; another is then at (400, 200), going right. */
function twoBalls() {
  const world = createWorld({ width: 800, height: 600 });
  const first = addBall(world, { x: 104, y: 100, radius: 4, vx: -100 });
  const other = addBall(world, { x: 300, y: 200, radius: 4, vx: 100 });
  return { world, first, other };
}

describe('a contact listener', () => {
  test('sees the whole world at the instant of contact', () => {
    const { world, other } = twoBalls();
    const rock = addDisc(world, { x: 600, y: 500, radius: 30 });
    setBodyVelocity(world, rock, -50, 0);
    const seen = [];
    advance(world, 2, () => seen.push(readBall(world, other).x, readBody(world, rock).x));
    expect(seen).toEqual([400, 550]);
  });

  test('can add a body that another ball meets in the same step', () => {
    const { world, first, other } = twoBalls();
    const contacts = run(world, 2, 1, ({ ball }) => {
      if (ball === first) addBox(world, { x: 454, y: 150, width: 10, height: 100 });
    });
    expect(contacts[1]).toMatchObject({ ball: other, time: near(1.5) });
  });

  test('that changes a body at each bounce disturbs no ball, even two that bounce together', () => {
    const world = createWorld({ width: 800, height: 600 });
    const box = addBox(world, { x: 50, y: 20, width: 10, height: 10 });
    const balls = [200, 400].map((y) => addBall(world, { x: 400, y, radius: 4, vx: 1000 }));
    expect(run(world, 10, 1, () => setBodyVelocity(world, box, 0, 0))).toHaveLength(26);
    for (const ball of balls)
      expect(readBall(world, ball)).toMatchObject({ x: near(696), vx: -1000 });
  });

  test('can turn, add and remove balls', () => {
    const { world, first, other } = twoBalls();
    const contacts = run(world, 2, 1, ({ time }) => {
      if (time > 1) return;
      setBallVelocity(world, other, 0, -392);
      removeBall(world, first);
      addBall(world, { x: 700, y: 50, radius: 4, vx: 384 });
    });
    expect(contacts.slice(1)).toMatchObject([
      { body: WALL.right, time: near(1.25) },
      { body: WALL.top, time: near(1.5), x: near(400) },
    ]);
  });

  test('can start a body, which goes on from where it is', () => {
    const { world } = twoBalls();
    const gate = addCapsule(world, { x: 600, y: 400, width: 40, height: 10 });
    advance(world, 2, () => setBodyVelocity(world, gate, 30, 0));
    expect(readBody(world, gate)).toEqual({ x: near(630), y: 400 });
  });

  test('can send a ball on through the bricks that it removes', () => {
    const world = createWorld({ width: 800, height: 600 });
    for (const x of [100, 124, 148]) addBox(world, { x, y: 50, width: 24, height: 12 });
    const ball = addBall(world, { x: 50, y: 56, radius: 4, vx: 200 });
    const contacts = run(world, 1, 1, ({ body, inVx, inVy }) => {
      removeBody(world, body);
      setBallVelocity(world, ball, inVx, inVy);
    });
    expect(contacts).toHaveLength(3);
    expect(readBall(world, ball)).toMatchObject({ x: near(250), vx: 200 });
  });

  test('cannot aim a ball through a wall: it is mirrored, and the listener is not asked again', () => {
    const { world, first } = twoBalls();
    expect(run(world, 2, 1, () => setBallVelocity(world, first, -30, 40))).toHaveLength(1);
    expect(readBall(world, first)).toEqual({ x: near(34), y: near(140), vx: 30, vy: 40 });
  });

  test('can advance another world, but not its own', () => {
    const { world, first } = twoBalls();
    advance(world, 2, () => {
      advance(twoBalls().world, 30, () => {});
      expect(() => advance(world, 1)).toThrow('its own contact listener');
    });
    expect(readBall(world, first).x).toBeCloseTo(104, 8);
  });

  test('that throws ends the step at that contact', () => {
    const { world, other } = twoBalls();
    expect(() =>
      advance(world, 2, () => {
        throw new Error('stop');
      }),
    ).toThrow('stop');
    advance(world, 1);
    expect(readBall(world, other).x).toBeCloseTo(500, 8);
  });
});

test('a ball flies through the layers it passes, and still meets the walls', () => {
  const { world, first } = twoBalls();
  const ghost = addBox(world, { x: 50, y: 50, width: 10, height: 100, layer: 2 });
  setBallPasses(world, first, 2);
  expect(run(world, 1.1)).toMatchObject([{ body: WALL.left }]);
  setBallPasses(world, first, 0);
  expect(run(world, 0.5)).toMatchObject([{ body: ghost }]);
});

test('drawing can read a ball between steps, and a placed ball leaves no streak', () => {
  const { world, other } = twoBalls();
  advance(world, 0.5);
  expect(readBallBetween(world, other, 0.2)).toEqual({ x: 310, y: 200 });
  placeBall(world, other, 20, 40);
  expect(readBallBetween(world, other, 0.5)).toEqual({ x: 20, y: 40 });
});

describe('bad arguments', () => {
  const box = { x: 1, y: 1, width: 1, height: 1 };
  test.each([
    ['width', () => createWorld({ width: NaN, height: 1 })],
    ['height', () => createWorld({ width: 1, height: -1 })],
    ['side "botom"', () => createWorld({ width: 1, height: 1, open: ['botom'] })],
    ['height', (world) => addBox(world, { ...box, height: -1 })],
    ['x must', (world) => addCapsule(world, { ...box, x: undefined })],
    ['layer', (world) => addBox(world, { ...box, layer: 0 })],
    ['radius', (world) => addDisc(world, { x: 1, y: 1, radius: -1 })],
    ['vy', (world) => addBall(world, { x: 1, y: 1, radius: 1, vy: Infinity })],
    ['vx', (world) => setBallVelocity(world, 0, NaN, 0)],
    ['vx', (world) => setBodyVelocity(world, 0, '1', 0)],
    ['width', (world) => placeWalls(world, { ...box, width: -1 })],
    ['duration', (world) => advance(world, -1)],
    ['duration', (world) => advance(world, Infinity)],
    ['no ball 7', (world) => readBall(world, 7)],
    ['no body 0.5', (world) => removeBody(world, 0.5)],
    ['is a wall', (world) => setBodyVelocity(world, WALL.top, 1, 0)],
  ])('throw, name the cause (%s) and change nothing', (cause, call) => {
    const { world } = twoBalls();
    expect(() => call(world)).toThrow(cause);
    expect(world).toEqual(twoBalls().world);
  });
});
