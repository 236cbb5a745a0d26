import { describe, expect, test } from 'vitest';
import {
  addBall,
  addBox,
  addCapsule,
  addDisc,
  advance,
  createWorld,
  readBall,
  removeBody,
  setBodyVelocity,
  WALL,
} from '../../src/physics/index.js';
import { run } from './scenes.js';

const newWorld = () => createWorld({ width: 800, height: 600 });
const near = (value: number) => expect.closeTo(value, 8);

test('a contact gives the instant, the centre, the normal and the velocity before', () => {
  const world = newWorld();
  const brick = addBox(world, { x: 100, y: 50, width: 24, height: 12 });
  const ball = addBall(world, { x: 100, y: 166, radius: 4, vx: 20, vy: -200 });
  expect(run(world, 1)).toEqual([
    {
      ball,
      body: brick,
      time: 0.5,
      x: 110,
      y: 66,
      nx: 0,
      ny: 1,
      inVx: 20,
      inVy: -200,
      vx: 20,
      vy: 200,
    },
  ]);
  expect(readBall(world, ball)).toEqual({ x: 120, y: 166, vx: 20, vy: 200 });
});

test('a corner is a true corner: the normal runs from it to the centre', () => {
  const world = newWorld();
  addBox(world, { x: 100, y: 100, width: 50, height: 50 });
  addBall(world, { x: 97, y: 46, radius: 5, vx: 0, vy: 100 });
  expect(run(world, 0.6)).toMatchObject([
    { y: near(96), nx: near(-0.6), ny: near(-0.8), vx: near(-96), vy: near(-28) },
  ]);
});

test('a capsule has round ends and flat sides', () => {
  const world = newWorld();
  addCapsule(world, { x: 100, y: 100, width: 80, height: 12 });
  addBall(world, { x: 100, y: 48, radius: 4, vy: 100 });
  addBall(world, { x: 140, y: 36, radius: 4, vy: 100 });
  expect(run(world, 0.7)).toMatchObject([
    { y: near(98), nx: near(-0.6), ny: near(-0.8) },
    { y: near(96), nx: 0, ny: -1 },
  ]);
});

test('a moving body is a mirror in its own frame', () => {
  const world = newWorld();
  setBodyVelocity(world, addDisc(world, { x: 600, y: 200, radius: 30 }), -50, 0);
  addBall(world, { x: 416, y: 200, radius: 4, vx: 100 });
  expect(run(world, 1.5)).toMatchObject([{ time: near(1), x: near(516), vx: near(-200), vy: 0 }]);
});

test('no bounce is dropped from a step that holds hundreds', () => {
  const world = newWorld();
  addBox(world, { x: 8.5, y: 0, width: 10, height: 600 });
  const ball = addBall(world, { x: 4.25, y: 100, radius: 4, vx: 20_000, vy: 100 });
  expect(run(world, 0.01)).toHaveLength(400);
  expect(readBall(world, ball)).toMatchObject({ x: near(4.25), y: near(101) });
});

test('an open side lets the ball go, and the other walls run on past it', () => {
  const world = createWorld({ width: 100, height: 100, open: ['bottom'] });
  addBall(world, { x: 50, y: 50, radius: 5, vx: 10, vy: 1000 });
  expect(run(world, 5)).toMatchObject([{ body: WALL.right, y: near(4550) }]);
});

test('a ball of no radius bounces off a seam', () => {
  const world = newWorld();
  addBox(world, { x: 100, y: 50, width: 24, height: 12 });
  addBox(world, { x: 124, y: 50, width: 24, height: 12 });
  addBall(world, { x: 124, y: 100, radius: 0, vy: -100 });
  expect(run(world, 0.5)).toMatchObject([{ vy: 100 }, { vy: 100 }]);
});

describe('a ball never passes through a body', () => {
  test.each([
    ['a 2-unit wall', addBox, { x: 400, y: 0, width: 2, height: 600 }, 0],
    ['a brick', addBox, { x: 400, y: 294, width: 24, height: 12 }, 0],
    ['a moving paddle', addCapsule, { x: 400, y: 260, width: 6, height: 80 }, 400],
  ])('a ball at 20,000 units/s bounces off %s, not what is behind', (_, add, shape, vy) => {
    const world = newWorld();
    addBox(world, { x: 430, y: 0, width: 2, height: 600 });
    const first = add(world, shape);
    if (vy) setBodyVelocity(world, first, 0, vy);
    const ball = addBall(world, { x: 296, y: 300, radius: 4, vx: 20_000 });
    expect(run(world, 1 / 120)).toMatchObject([{ body: first, x: near(396), time: near(0.005) }]);
    expect(readBall(world, ball).x).toBeCloseTo(396 - (20_000 / 120 - 100), 8);
  });
});

describe('a ball bounces only off what it touches', () => {
  test.each([
    [0.01, 0],
    [0, 0],
    [-0.01, 1],
  ])('passing a corner by %d makes %d contacts', (clearance, contacts) => {
    const world = newWorld();
    addBox(world, { x: 300, y: 300, width: 24, height: 12 });
    const offset = (4 + clearance) / Math.SQRT2;
    addBall(world, { x: 250 - offset, y: 350 - offset, radius: 4, vx: 100, vy: -100 });
    expect(run(world, 1, 120)).toHaveLength(contacts);
  });

  test('a ball crosses where another broke a brick earlier in the same step', () => {
    const world = newWorld();
    const brick = addBox(world, { x: 100, y: 100, width: 24, height: 12 });
    const late = addBall(world, { x: 105, y: 150, radius: 4, vy: -100 });
    const early = addBall(world, { x: 118, y: 130, radius: 4, vy: -100 });
    expect(run(world, 1, 1, () => removeBody(world, brick))).toMatchObject([{ ball: early }]);
    expect(readBall(world, late)).toMatchObject({ y: near(50), vy: -100 });
  });

  test('a ball that rolls along a row of bricks meets none of their buried corners', () => {
    const world = newWorld();
    for (let column = 0; column < 30; column++) {
      addBox(world, { x: 0.1 + 24.1 * column, y: 50.3, width: 24.1, height: 12.1 });
    }
    addBall(world, { x: 10, y: 50.3 + 12.1 + 4.1, radius: 4.1, vx: 333 });
    expect(run(world, 2, 240)).toEqual([]);
  });
});

describe('two bodies met at once give one bounce', () => {
  const orders = [
    ['left first', (boxes) => boxes],
    ['right first', (boxes) => boxes.toReversed()],
  ] as const;

  test.each(orders)('a seam is one flat wall, and reports both boxes (%s)', (_, order) => {
    for (const miss of [0, 1e-12, -1e-9, 1e-6]) {
      const world = newWorld();
      const boxes = order([100, 124]).map((x) =>
        addBox(world, { x, y: 50, width: 24, height: 12 }),
      );
      addBall(world, { x: 94 + miss, y: 106, radius: 4, vx: 30, vy: -40 });
      expect(run(world, 2)).toMatchObject(
        boxes.map((body) => ({ body, nx: 0, ny: 1, vx: 30, vy: 40 })),
      );
    }
  });

  test.each(orders)('two corners met head on send the ball straight back (%s)', (_, order) => {
    const world = newWorld();
    for (const x of order([100, 130])) addBox(world, { x, y: 50, width: 24, height: 12 });
    addBall(world, { x: 127, y: 166, radius: 5, vy: -100 });
    const back = { y: near(66), ny: near(0.8), vx: 0, vy: 100 };
    expect(run(world, 2)).toMatchObject([back, back]);
  });

  test('every shot into an inside corner comes straight back out', () => {
    for (let shot = 1; shot <= 5000; shot++) {
      const world = newWorld();
      const [vx, vy] = [-shot / 17, -(5001 - shot) / 23];
      const ball = addBall(world, { x: 4.3 - vx * 0.7, y: 4.3 - vy * 0.7, radius: 4.3, vx, vy });
      advance(world, 1);
      const after = readBall(world, ball);
      expect([after.vx, after.vy]).toEqual([-vx, -vy]);
    }
  });
});
