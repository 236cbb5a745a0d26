import fc from 'fast-check';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import * as physics from '../../src/physics/index.js';
import { gapTo, type Ball, type Shape } from './reference.js';

export const WIDTH = 400;
export const HEIGHT = 300;

const box = (x: number, y: number, width: number, height: number): Shape => ({
  kind: 'box',
  ...{ x, y, width, height, vx: 0, vy: 0 },
});

/** The world's own walls, in the order of their numbers. */
export const WALLS = [
  box(-1e4, -1e4, 1e4, 3e4),
  box(-1e4, -1e4, 3e4, 1e4),
  box(WIDTH, -1e4, 1e4, 3e4),
  box(-1e4, HEIGHT, 3e4, 1e4),
];

export type Between = (low: number, high: number) => number;

/** Evenly spread numbers. fast-check's own doubles crowd round zero. */
export const randomness = fc.noBias(fc.noShrink(fc.integer())).map((seed): Between => {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return (low, high) => low + (high - low) * uniformFloat64(generator);
});

/** Rounds to multiples of 4, so that seams, slots, ties and exact corners are the usual case. */
export const onLattice =
  (between: Between): Between =>
  (low, high) =>
    4 * Math.round(between(low, high) / 4);

export function randomShapes(between: Between, count: number, speed = 0): Shape[] {
  return Array.from({ length: count }, (_, index) => {
    const kind = (['box', 'box', 'capsule', 'disc'] as const)[index % 4];
    const width = between(4, 60);
    const pace = index % 3 === 0 ? speed : 0;
    return {
      kind,
      ...{ x: between(0, WIDTH), y: between(0, HEIGHT) },
      ...{ width, height: kind === 'disc' ? width : between(4, 60) },
      ...{ vx: between(-pace, pace), vy: between(-pace, pace) },
    };
  });
}

export function randomBall(between: Between, shapes: Shape[], speed: number): Ball {
  for (;;) {
    const ball = {
      ...{ x: between(0, WIDTH), y: between(0, HEIGHT), radius: between(2, 9) },
      ...{ vx: between(-speed, speed), vy: between(-speed, speed) },
    };
    if ([...WALLS, ...shapes].every((shape) => gapTo(shape, ball) >= 0)) return ball;
  }
}

export function buildWorld(shapes: Shape[], balls: Ball[]) {
  const world = physics.createWorld({ width: WIDTH, height: HEIGHT });
  for (const shape of shapes) {
    const body =
      shape.kind === 'disc'
        ? physics.addDisc(world, { x: shape.x, y: shape.y, radius: shape.width / 2 })
        : (shape.kind === 'box' ? physics.addBox : physics.addCapsule)(world, shape);
    if (shape.vx || shape.vy) physics.setBodyVelocity(world, body, shape.vx, shape.vy);
  }
  for (const ball of balls) physics.addBall(world, ball);
  return world;
}

/** Advances, and returns a copy of each contact with the velocity that the ball left at. */
export function run(
  world: physics.World,
  duration: number,
  steps = 1,
  then?: physics.ContactListener,
) {
  const contacts: (physics.Contact & physics.BallMotion)[] = [];
  for (let step = 0; step < steps; step++) {
    physics.advance(world, duration / steps, (contact) => {
      const time = contact.time + (step * duration) / steps;
      contacts.push({ ...physics.readBall(world, contact.ball), ...contact, time });
      then?.(contact);
    });
  }
  return contacts;
}
