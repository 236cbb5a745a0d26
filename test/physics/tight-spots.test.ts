import { describe, expect, test } from 'vitest';
import {
  addBall,
  addBox,
  addCapsule,
  advance,
  createWorld,
  placeBody,
  placeWalls,
  readBall,
  readBody,
  setBallVelocity,
  setBodyVelocity,
  WALL,
} from '../../src/physics/index.js';
import { run } from './scenes.js';

const newWorld = () => createWorld({ width: 800, height: 600 });
const near = (value: number) => expect.closeTo(value, 8);
const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);

describe('slots', () => {
  test.each([0, 1e-10, 1e-6, 1e-3])(
    'with %d to spare, the ball slides along at its speed',
    (spare) => {
      const world = newWorld();
      addBox(world, { x: 8 + spare, y: 0, width: 10, height: 600 });
      const ball = addBall(world, { x: 4, y: 100, radius: 4, vx: 300, vy: 400 });
      expect(run(world, 0.5, 60).length).toBeLessThan(10);
      expect(readBall(world, ball)).toMatchObject({ y: expect.closeTo(350, 1), vx: 0, vy: 500 });
    },
  );

  test.each([
    [4, 0.002, 100],
    [0, 2e-6, 3000],
  ])(
    'a ball of radius %d with %d to spare slides, however shallow its path',
    (radius, spare, vx) => {
      const world = newWorld();
      addBox(world, { x: 2 * radius + spare, y: 0, width: 10, height: 600 });
      addBall(world, { x: radius + spare / 2, y: 100, radius, vx, vy: 30_000 });
      expect(run(world, 0.01).length).toBeLessThan(8);
    },
  );

  test.each([120, 1200])(
    'a narrow gap that moves and does not close is no pinch (%d steps)',
    (steps) => {
      const world = newWorld();
      for (const y of [100, 128.2]) {
        setBodyVelocity(world, addBox(world, { x: 0, y, width: 800, height: 20 }), 0, 50);
      }
      const ball = addBall(world, { x: 200, y: 124.1, radius: 4, vx: 10, vy: 300 });
      run(world, 1, steps);
      expect(readBall(world, ball)).toMatchObject({ x: near(210), vx: 10 });
    },
  );

  test('a ball caged on all sides stays put, and keeps its speed', () => {
    const world = createWorld({ width: 8, height: 8 });
    const ball = addBall(world, { x: 4, y: 4, radius: 4, vx: 300, vy: 400 });
    run(world, 1, 120);
    expect(readBall(world, ball)).toMatchObject({ x: 4, y: 4 });
    expect(speedOf(readBall(world, ball))).toBeCloseTo(500, 8);
  });

  test('a ball too big for the world waits where it is', () => {
    const world = createWorld({ width: 5, height: 5 });
    const ball = addBall(world, { x: 2, y: 2, radius: 4, vx: 300, vy: 400 });
    run(world, 1, 120);
    expect(readBall(world, ball)).toEqual({ x: 2, y: 2, vx: 300, vy: 400 });
  });
});

describe('a ball is never caught in a paddle', () => {
  test.each([false, true])('its end meets a falling ball once (speed held down: %s)', (holds) => {
    const world = newWorld();
    const paddle = addBox(world, { x: 100, y: 300, width: 80, height: 30 });
    setBodyVelocity(world, paddle, 400, 0);
    const ball = addBall(world, { x: 200, y: 300, radius: 5, vy: 100 });
    const contacts = run(world, 0.5, 60, () => holds && setBallVelocity(world, ball, 50, 100));
    expect(contacts).toMatchObject([{ body: paddle, nx: 1 }]);
    expect(readBall(world, ball).y).toBeGreaterThan(335);
  });
});

test.each([1, 30, 300])(
  'a paddle faster than the return keeps the ball in front (%d steps)',
  (steps) => {
    const world = newWorld();
    setBodyVelocity(world, addBox(world, { x: 100, y: 200, width: 6, height: 200 }), 1200, 0);
    const ball = addBall(world, { x: 200, y: 300, radius: 4 });
    expect(run(world, 0.25, steps, () => setBallVelocity(world, ball, 300, 0))).toHaveLength(1);
    expect(readBall(world, ball)).toEqual({ x: near(410), y: 300, vx: 300, vy: 0 });
  },
);

describe('a pinched ball gets out', () => {
  test.each([
    [addBox, 50, 0],
    [addBox, 50, 200],
    [addBox, 28_800, 200],
    [addCapsule, 300, 200],
  ])('%o at %d squeezes out a ball going %d, and never stops', (add, speed, ballSpeed) => {
    const world = newWorld();
    const paddle = add(world, { x: 240, y: 280, width: 80, height: 40 });
    setBodyVelocity(world, paddle, -speed, 0);
    const ball = addBall(world, { x: 100, y: 300, radius: 4, vx: -ballSpeed });
    run(world, 240 / speed, Math.round((240 / speed) * 120));
    expect(readBody(world, paddle)).toEqual({ x: near(0), y: 280 });
    const after = readBall(world, ball);
    expect(after.x).toBeGreaterThanOrEqual(4 - 1e-8);
    expect(Math.abs(after.y - 300)).toBeGreaterThan(17);
    expect(speedOf(after)).toBeCloseTo(ballSpeed, 6);
  });

  test('a pinched ball does not take the shorter way out through a thin wall', () => {
    const world = newWorld();
    addBox(world, { x: 98, y: 0, width: 2, height: 600 });
    setBodyVelocity(world, addBox(world, { x: 150, y: 200, width: 60, height: 200 }), -100, 0);
    const ball = addBall(world, { x: 120, y: 300, radius: 4 });
    run(world, 0.5, 60);
    expect(readBall(world, ball).x).toBeGreaterThanOrEqual(104 - 1e-8);
  });

  test('a piston that fills the court leaves the ball behind it', () => {
    const world = newWorld();
    setBodyVelocity(world, addBox(world, { x: 50, y: 0, width: 20, height: 600 }), -100, 0);
    const ball = addBall(world, { x: 20, y: 300, radius: 4 });
    run(world, 0.5, 60);
    expect(readBall(world, ball).x).toBeGreaterThanOrEqual(24 - 1e-8);
  });
});

describe('a ball never sticks to a wall', () => {
  test('a ball that starts in contact bounces once if closing, and not at all if leaving', () => {
    const world = newWorld();
    const closing = addBall(world, { x: 4, y: 100, radius: 4, vx: -100 });
    addBall(world, { x: 4, y: 200, radius: 4, vx: 100 });
    expect(run(world, 1, 120)).toMatchObject([{ ball: closing, time: 0, vx: 100 }]);
  });

  test('a court that shrinks onto a ball puts it back inside, with one contact', () => {
    const world = newWorld();
    const ball = addBall(world, { x: 10, y: 100, radius: 4, vx: -100 });
    advance(world, 0);
    placeWalls(world, { x: 50, y: 50, width: 700, height: 500 });
    expect(run(world, 1, 120)).toMatchObject([{ body: WALL.left, time: 0, x: near(54) }]);
    expect(readBall(world, ball)).toMatchObject({ x: near(154), y: near(100) });
  });

  test('a paddle that grows onto a ball moves it the shortest way, with one contact', () => {
    const world = newWorld();
    const paddle = addBox(world, { x: 100, y: 300, width: 40, height: 10 });
    addBall(world, { x: 150, y: 299, radius: 4, vy: 100 });
    placeBody(world, paddle, { x: 80, y: 300, width: 80, height: 10 });
    expect(run(world, 1, 120)).toMatchObject([{ x: near(150), y: near(296), vy: -100 }]);
  });
});
