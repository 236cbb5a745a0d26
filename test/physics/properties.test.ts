import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  addBall,
  addBox,
  advance,
  copyWorld,
  createWorld,
  describeBody,
  placeBody,
  readBall,
  removeBall,
  removeBody,
  setBallVelocity,
  setBodyVelocity,
  WALL,
} from '../../src/physics/index.js';
import { gapTo, trace } from './reference.js';
import {
  buildWorld,
  onLattice,
  randomBall,
  randomness,
  randomShapes,
  run,
  WALLS,
} from './scenes.js';

const speeds = fc.constantFrom(100, 600, 20_000);
const spacings = fc.constantFrom((between) => between, onLattice);

function leastGap(shapes, ball, time) {
  return Math.min(...[...WALLS, ...shapes].map((shape) => gapTo(shape, ball, time)));
}

test.each([
  ['fixed', 0],
  ['moving', 150],
])('the first contacts among %s bodies match an independent solution', (_, bodySpeed) => {
  let compared = 0;
  fc.assert(
    fc.property(randomness, speeds, (between, speed) => {
      const shapes = randomShapes(between, 14, bodySpeed);
      const ball = randomBall(between, shapes, speed);
      const duration = 300 / speed;
      const expected = trace([...WALLS, ...shapes], ball, duration, 3);
      const actual = run(buildWorld(shapes, [ball]), duration).slice(0, 3);
      expect(actual.map(({ body }) => body)).toEqual(expected.map(({ index }) => index));
      expected.forEach((contact, index) => {
        for (const key of ['time', 'x', 'y', 'nx', 'ny']) {
          expect(actual[index][key]).toBeCloseTo(contact[key], 6);
        }
        expect(actual[index].vx / speed).toBeCloseTo(contact.vx / speed, 6);
        expect(actual[index].vy / speed).toBeCloseTo(contact.vy / speed, 6);
        compared++;
      });
    }),
  );
  expect(compared).toBeGreaterThan(fc.readConfigureGlobal().numRuns);
});

test('among fixed bodies no ball escapes, enters a body or changes speed', () => {
  fc.assert(
    fc.property(randomness, speeds, spacings, (random, speed, spacing) => {
      const between = spacing(random);
      const shapes = randomShapes(between, 40);
      const balls = [1, 2, 3].map(() => randomBall(between, shapes, speed));
      // Diagonal and straight shots are the ones that find exact corners.
      balls[1].vy = balls[1].vx;
      balls[2].vx = 0;
      const world = buildWorld(shapes, balls);
      let least = Infinity;
      for (let step = 0; step < 20; step++) {
        advance(world, 60 / speed);
        balls.forEach((ball, id) => {
          least = Math.min(least, leastGap(shapes, { ...ball, ...readBall(world, id) }, 0));
        });
      }
      expect(least).toBeGreaterThan(-1e-8);
      balls.forEach((ball, id) => {
        const { vx, vy } = readBall(world, id);
        expect(Math.hypot(vx, vy) / speed).toBeCloseTo(Math.hypot(ball.vx, ball.vy) / speed, 10);
      });
    }),
  );
});

test('among moving bodies no ball escapes or ends a step inside one, however it is steered', () => {
  const bodySpeeds = fc.constantFrom(40, 400, 8000);
  fc.assert(
    fc.property(randomness, bodySpeeds, spacings, fc.boolean(), (random, pace, spacing, steers) => {
      const between = spacing(random);
      const shapes = randomShapes(between, 24, pace);
      const balls = [1, 2, 3, 4].map(() => randomBall(between, shapes, 300));
      const world = buildWorld(shapes, balls);
      const steer = ({ ball }) => setBallVelocity(world, ball, between(-99, 99), between(-99, 99));
      let least = Infinity;
      for (let step = 1; step <= 40; step++) {
        advance(world, 4 / pace, steers ? steer : undefined);
        balls.forEach((ball, id) => {
          const gap = leastGap(shapes, { ...ball, ...readBall(world, id) }, (step * 4) / pace);
          least = Math.min(least, gap);
        });
      }
      expect(least).toBeGreaterThan(-1e-8);
    }),
  );
});

test('a ball under a body that appears steps out of everything', () => {
  fc.assert(
    fc.property(randomness, spacings, (random, spacing) => {
      const between = spacing(random);
      const shapes = randomShapes(between, 20);
      const ball = randomBall(between, shapes, 300);
      const world = buildWorld(shapes, [ball]);
      advance(world, 0);
      const [cover] = randomShapes(between, 1);
      Object.assign(cover, { x: ball.x - between(0, 30), y: ball.y - between(0, 30) });
      addBox(world, cover);
      advance(world, 1 / 120);
      const gap = leastGap([...shapes, cover], { ...ball, ...readBall(world, 0) }, 0);
      expect(gap).toBeGreaterThan(-1e-8);
    }),
  );
});

test('the length of the step does not change the path, even as balls break bricks', () => {
  fc.assert(
    fc.property(randomness, speeds, fc.integer({ min: 2, max: 200 }), (between, speed, steps) => {
      const shapes = randomShapes(between, 30, speed / 8);
      const balls = [1, 2, 3, 4].map(() => randomBall(between, shapes, speed));
      const [whole, cut] = [1, steps].map((count) => {
        const world = buildWorld(shapes, balls);
        return run(world, 150 / speed, count, ({ body }) => {
          if (body > WALL.bottom) removeBody(world, body);
        }).slice(0, 8);
      });
      expect(cut.map(({ ball, body }) => [ball, body])).toEqual(
        whole.map(({ ball, body }) => [ball, body]),
      );
      whole.forEach((contact, index) => {
        expect(cut[index].x).toBeCloseTo(contact.x, 6);
        expect(cut[index].y).toBeCloseTo(contact.y, 6);
        expect(cut[index].time).toBeCloseTo(contact.time, 8);
      });
    }),
  );
});

test('neither the order of the bodies nor the size of the grid changes one bit of the path', () => {
  fc.assert(
    fc.property(randomness, speeds, spacings, (random, speed, spacing) => {
      const between = spacing(random);
      const shapes = randomShapes(between, 40);
      const ball = randomBall(between, shapes, speed);
      ball.vy = ball.vx;
      const outOfReach = randomShapes(between, 300).map((shape) => ({ ...shape, x: -500 }));
      const [first, second] = [shapes, [...outOfReach, ...shapes.toReversed()]].map((order) => {
        const world = buildWorld(order, [ball]);
        run(world, 1000 / speed, 50);
        return readBall(world, 0);
      });
      expect(second).toEqual(first);
    }),
  );
});

test.each([copyWorld, structuredClone])('a world from %o goes on identically', (copy) => {
  fc.assert(
    fc.property(randomness, (between) => {
      const shapes = randomShapes(between, 20, 80);
      const world = buildWorld(shapes, [randomBall(between, shapes, 900)]);
      run(world, 0.5, 20);
      const twin = copy(world);
      expect(run(world, 0.5, 20)).toEqual(run(twin, 0.5, 20));
      expect(readBall(twin, 0)).toEqual(readBall(world, 0));
    }),
  );
});

test('a body that a listener moves, turns or adds is met as if the step had ended there', () => {
  // From its eighth bounce in one step, a ball in a slot is steered, so the step's length matters.
  const COMPARED = 7;
  let compared = 0;
  fc.assert(
    fc.property(randomness, fc.nat(2), fc.constantFrom(12, 24), (between, way, ballCount) => {
      const shapes = randomShapes(between, 16, 40);
      const balls = Array.from({ length: ballCount }, () => randomBall(between, shapes, 300));
      const places = Array.from({ length: 6 }, () => randomShapes(between, 1, 200)[0]);
      const [whole, cut] = [1, 300].map((steps) => {
        const world = buildWorld(shapes, balls);
        const left = [...places];
        let count = 0;
        return run(world, 0.1, steps, ({ ball, body }) => {
          // In a closing gap, a ball that is left to itself can make millions of contacts.
          if (++count > COMPARED) return removeBall(world, ball);
          const place = body > WALL.bottom && left.pop();
          if (!place) return;
          const { vx, vy } = readBall(world, ball);
          setBallVelocity(world, ball, 4 * vx, 4 * vy);
          const other = WALL.bottom + 1 + left.length;
          if (way === 0) addBox(world, place);
          if (way === 1)
            placeBody(world, other, { ...describeBody(world, other), x: place.x, y: place.y });
          if (way === 2) setBodyVelocity(world, other, place.vx, place.vy);
        });
      });
      // Rounding orders two balls' contacts at one instant, and the listener acts on that order.
      const tie = whole.findIndex(
        ({ ball, time }, at) => whole[at + 1]?.ball !== ball && whole[at + 1]?.time - time < 1e-9,
      );
      const end = tie < 0 ? COMPARED : Math.min(tie, COMPARED);
      const summary = (contacts) => contacts.slice(0, end).map(({ ball, body }) => [ball, body]);
      expect(summary(cut)).toEqual(summary(whole));
      compared += summary(whole).length;
    }),
  );
  expect(compared).toBeGreaterThan(3 * fc.readConfigureGlobal().numRuns);
});

test('in a crowd, a ball that a listener has sped up meets a body that is added far ahead', () => {
  const world = createWorld({ width: 1000, height: 1000 });
  const runner = addBall(world, { x: 50, y: 500, radius: 5, vx: 10 });
  const [first, second] = [15, 20, 25].map((y) =>
    addBall(world, { x: 10 * y, y, radius: 5, vy: -100 }),
  );
  for (let at = 0; at < 20; at++) addBall(world, { x: 20 + 20 * at, y: 900, radius: 5 });
  const contacts = run(world, 1, 1, ({ ball }) => {
    if (ball === runner) return;
    if (ball === second) setBallVelocity(world, runner, 800, 0);
    else addBox(world, { x: 600, y: ball === first ? 700 : 490, width: 10, height: 20 });
  });
  expect(contacts.filter(({ ball }) => ball === runner).map(({ x }) => x)).toEqual([
    expect.closeTo(595, 9),
  ]);
});

test('a crowd in one corner of a vast world plays as it does among other bodies', () => {
  fc.assert(
    fc.property(randomness, speeds, (between, speed) => {
      const shapes = randomShapes(between, 120).map((shape) => ({
        ...shape,
        kind: 'box',
        width: 4,
        height: 4,
      }));
      const ball = randomBall(between, shapes, speed);
      const far = shapes.map((shape) => ({ ...shape, x: 9000 + 70 * shape.x, y: 70 * shape.y }));
      const [first, second] = [shapes, [...shapes, ...far]].map((boxes) => {
        const world = createWorld({ width: 40_000, height: 30_000 });
        for (const box of boxes) addBox(world, box);
        addBall(world, ball);
        return run(world, 1000 / speed, 20);
      });
      expect(second).toEqual(first);
    }),
  );
});
