import type { Point } from './balls.js';
import { bodyRow, checkNumbers, checkSizes, isWithin } from './checks.js';
import { Ball, Body, NONE, Shape, Touch, withRoom, type World } from './layout.js';

/** `x` and `y` are the top left corner. */
export interface Rectangle extends Point {
  width: number;
  height: number;
}

export interface BodyOptions {
  /** Bits that a ball's `passes` can name. 1 by default. */
  layer?: number;
}

/** The numbers that contacts give for the world's own walls. */
export const WALL = { left: 0, top: 1, right: 2, bottom: 3 } as const;
export const WALL_COUNT = 4;

/** Returns the body's number. The numbers of removed bodies are used again. */
export function addBox(world: World, box: Rectangle & BodyOptions): number {
  return addBody(world, Shape.Box, box, box.layer);
}

/** The rectangle with its two short ends made into half circles. */
export function addCapsule(world: World, capsule: Rectangle & BodyOptions): number {
  return addBody(world, Shape.Capsule, capsule, capsule.layer);
}

/** `x` and `y` are the centre. */
export function addDisc(world: World, disc: Point & { radius: number } & BodyOptions): number {
  const { x, y, radius, layer } = disc;
  checkSizes({ radius });
  return addBody(world, Shape.Disc, { x, y, width: 2 * radius, height: 2 * radius }, layer);
}

export function removeBody(world: World, body: number): void {
  const { balls, bodies, touches, mobileBodies } = world;
  const row = bodyRow(world, body);
  bodies[row + Body.Layer] = 0;
  if (body >= WALL_COUNT) world.freeBodies.push(body);
  // Forget it everywhere, since its number may soon be another body's.
  for (let touch = 0; touch < world.touchCount * Touch.Stride; touch += Touch.Stride) {
    if (touches[touch + Touch.Body] === body) touches[touch + Touch.Body] = NONE;
  }
  if (bodies[row + Body.Mobile] === 0) return;
  mobileBodies.splice(mobileBodies.indexOf(body), 1);
  for (let ball = 0; ball < world.ballCount * Ball.Stride; ball += Ball.Stride) {
    if (balls[ball + Ball.Shover] === body) balls[ball + Ball.Shover] = NONE;
  }
}

/** The same point that the body was added by: a top left corner, or a disc's centre. */
export function readBody(world: World, body: number): Point {
  const { bodies, now } = world;
  const row = ownBodyRow(world, body);
  const inset = bodies[row + Body.Shape] === Shape.Capsule ? bodies[row + Body.Rounding] : 0;
  return {
    x: bodies[row + Body.Left] + bodies[row + Body.Vx] * now - inset,
    y: bodies[row + Body.Top] + bodies[row + Body.Vy] * now - inset,
  };
}

/** Bodies have infinite mass: nothing slows or stops them, and they pass through each other. */
export function setBodyVelocity(world: World, body: number, vx: number, vy: number): void {
  if (!isWithin(vx) || !isWithin(vy)) checkNumbers({ vx, vy });
  const { bodies, now } = world;
  const row = ownBodyRow(world, body);
  // A row says where the body was when the step began, so a change in mid-step rewrites that.
  const shiftX = (bodies[row + Body.Vx] - vx) * now;
  const shiftY = (bodies[row + Body.Vy] - vy) * now;
  bodies[row + Body.Left] += shiftX;
  bodies[row + Body.Right] += shiftX;
  bodies[row + Body.Top] += shiftY;
  bodies[row + Body.Bottom] += shiftY;
  bodies[row + Body.Vx] = vx;
  bodies[row + Body.Vy] = vy;
  world.mobileBodiesChanged = true;
  if (world.advancing) world.changedBodies.push(body);
  if (bodies[row + Body.Mobile] === 1) return;
  // It stays mobile from now on, so a paddle that stops and starts never disturbs the fixed grid.
  bodies[row + Body.Mobile] = 1;
  world.mobileBodies.push(body);
  world.fixedBodiesChanged = true;
}

/**
 * Moves or resizes a body at once, without sweeping it. For a disc, `x` and `y` are the centre and
 * the smaller side is the diameter. A ball that it lands on steps aside at the next `advance`.
 */
export function placeBody(world: World, body: number, place: Rectangle): void {
  checkRectangle(place);
  const { bodies, now } = world;
  const row = ownBodyRow(world, body);
  const shape: Shape = bodies[row + Body.Shape];
  const rounding = shape === Shape.Box ? 0 : Math.min(place.width, place.height) / 2;
  const inset = shape === Shape.Capsule ? rounding : 0;
  const left = place.x + inset - bodies[row + Body.Vx] * now;
  const top = place.y + inset - bodies[row + Body.Vy] * now;
  bodies[row + Body.Left] = left;
  bodies[row + Body.Top] = top;
  bodies[row + Body.Right] = shape === Shape.Disc ? left : left + (place.width - 2 * rounding);
  bodies[row + Body.Bottom] = shape === Shape.Disc ? top : top + (place.height - 2 * rounding);
  bodies[row + Body.Rounding] = rounding;
  if (world.advancing) world.changedBodies.push(body);
  if (bodies[row + Body.Mobile] === 1) world.mobileBodiesChanged = true;
  else world.fixedBodiesChanged = true;
}

export function checkRectangle({ x, y, width, height }: Rectangle): void {
  if (isWithin(x) && isWithin(y) && isWithin(width, 0) && isWithin(height, 0)) return;
  checkNumbers({ x, y });
  checkSizes({ width, height });
}

function addBody(world: World, shape: Shape, place: Rectangle, layer: number = 1): number {
  checkRectangle(place);
  if ((layer | 0) === 0) throw new RangeError(`layer must have a bit set, not ${layer}`);
  const body = world.freeBodies.pop() ?? world.bodyCount++;
  const row = body * Body.Stride;
  const bodies = (world.bodies = withRoom(world.bodies, row + Body.Stride));
  bodies.fill(0, row, row + Body.Stride);
  bodies[row + Body.Shape] = shape;
  bodies[row + Body.Layer] = layer | 0;
  placeBody(world, body, place);
  return body;
}

function ownBodyRow(world: World, body: number): number {
  const row = bodyRow(world, body);
  if (body < WALL_COUNT) throw new RangeError(`body ${body} is a wall; use placeWalls`);
  return row;
}
