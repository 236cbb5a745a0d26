import { Ball, Body, NONE, type World } from './layout.js';

/** Far beyond any use, and small enough that no square or product of two overflows. */
const LARGEST = 1e12;

export function checkNumbers(values: Record<string, number>, least: number = -LARGEST): void {
  for (const name in values) {
    const value = values[name];
    if (!isWithin(value, least)) {
      throw new RangeError(`${name} must be a number from ${least} to ${LARGEST}, not ${value}`);
    }
  }
}

export function checkSizes(values: Record<string, number>): void {
  checkNumbers(values, 0);
}

/** The test behind `checkNumbers`, for calls made every step, which must not build a record. */
export function isWithin(value: number, least: number = -LARGEST): boolean {
  return Number.isFinite(value) && value >= least && value <= LARGEST;
}

/** Where a ball's row starts. Throws if there is no such ball. */
export function ballRow(world: World, ball: number): number {
  const row = ball * Ball.Stride;
  if (!isIndex(ball, world.ballCount) || world.balls[row + Ball.Radius] === NONE) {
    throw new RangeError(`there is no ball ${ball}`);
  }
  return row;
}

/** Where a body's row starts. Throws if there is no such body. */
export function bodyRow(world: World, body: number): number {
  const row = body * Body.Stride;
  if (!isIndex(body, world.bodyCount) || world.bodies[row + Body.Layer] === 0) {
    throw new RangeError(`there is no body ${body}`);
  }
  return row;
}

function isIndex(value: number, count: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < count;
}
