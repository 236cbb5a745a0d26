// Reads a world from outside, for debuggers. Nothing here changes one.
import { hasBall, readBall, type BallMotion } from './balls.js';
import { WALL_COUNT, type Rectangle } from './bodies.js';
import { bodyRow } from './checks.js';
import { Ball, Body, type World } from './layout.js';

export interface BallShape extends BallMotion {
  ball: number;
  radius: number;
}

/** A rectangle whose corners have the radius `rounding`. A wall is cut off well out of sight. */
export interface BodyShape extends Rectangle {
  body: number;
  rounding: number;
  vx: number;
  vy: number;
}

export function countBalls({ ballCount, freeBalls }: World): number {
  return ballCount - freeBalls.length;
}

/** The four walls count too. */
export function countBodies({ bodyCount, freeBodies }: World): number {
  return bodyCount - freeBodies.length;
}

export function describeBall(world: World, ball: number): BallShape {
  return { ball, ...readBall(world, ball), radius: world.balls[ball * Ball.Stride + Ball.Radius] };
}

/** The first `most` balls, by number. */
export function listBalls(world: World, most: number = Infinity): BallShape[] {
  const shapes: BallShape[] = [];
  for (let ball = 0; ball < world.ballCount && shapes.length < most; ball++) {
    if (hasBall(world, ball)) shapes.push(describeBall(world, ball));
  }
  return shapes;
}

export function describeBody(world: World, body: number): BodyShape {
  const { bodies, now, width, height } = world;
  const row = bodyRow(world, body);
  const [rounding, vx, vy] = [
    bodies[row + Body.Rounding],
    bodies[row + Body.Vx],
    bodies[row + Body.Vy],
  ];
  const limit = body < WALL_COUNT ? 2 * Math.max(width, height) : Infinity;
  const x = Math.max(-limit, bodies[row + Body.Left] - rounding + vx * now);
  const y = Math.max(-limit, bodies[row + Body.Top] - rounding + vy * now);
  const right = Math.min(limit, bodies[row + Body.Right] + rounding + vx * now);
  const bottom = Math.min(limit, bodies[row + Body.Bottom] + rounding + vy * now);
  return { body, x, y, width: right - x, height: bottom - y, rounding, vx, vy };
}

/** `mobile` bodies are those that have ever been given a velocity. */
export function listBodies(world: World, which: 'all' | 'walls' | 'mobile' = 'all'): BodyShape[] {
  if (which === 'mobile') return world.mobileBodies.map((body) => describeBody(world, body));
  const shapes: BodyShape[] = [];
  for (let body = 0; body < (which === 'walls' ? WALL_COUNT : world.bodyCount); body++) {
    if (world.bodies[body * Body.Stride + Body.Layer] !== 0) shapes.push(describeBody(world, body));
  }
  return shapes;
}

/** How far through the current `advance` a contact is, from 0 to 1, and that step's length. */
export function stepOf({ now, duration }: World): { share: number; seconds: number } {
  return { share: duration === 0 ? 0 : now / duration, seconds: duration };
}
