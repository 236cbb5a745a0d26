import { ballRow, checkNumbers, checkSizes, isWithin } from './checks.js';
import { Ball, NONE, withRoom, type World } from './layout.js';
import { POINT } from './shape.js';

export interface Point {
  x: number;
  y: number;
}

export interface BallMotion extends Point {
  /** Units per second. */
  vx: number;
  vy: number;
}

export interface BallOptions extends Point {
  radius: number;
  vx?: number;
  vy?: number;
  /** Bits for the layers that the ball flies through. None by default. */
  passes?: number;
}

/** Returns the ball's number. The numbers of removed balls are used again. */
export function addBall(world: World, options: BallOptions): number {
  const { x, y, radius, vx = 0, vy = 0, passes = 0 } = options;
  checkNumbers({ x, y, vx, vy, passes });
  checkSizes({ radius });
  const ball = world.freeBalls.pop() ?? world.ballCount++;
  const row = ball * Ball.Stride;
  const balls = (world.balls = withRoom(world.balls, row + Ball.Stride));
  balls.fill(0, row, row + Ball.Stride);
  balls[row + Ball.Radius] = Math.max(radius, POINT * world.tolerance);
  balls[row + Ball.Passes] = passes;
  placeBall(world, ball, x, y);
  setBallVelocity(world, ball, vx, vy);
  return ball;
}

export function removeBall(world: World, ball: number): void {
  const row = ballRow(world, ball);
  world.balls.fill(0, row, row + Ball.Stride);
  world.balls[row + Ball.Radius] = world.balls[row + Ball.Due] = NONE;
  world.balls[row + Ball.Shover] = NONE;
  world.freeBalls.push(ball);
  // What is left of this bounce is no concern of a new ball that takes the same number.
  if (ball === world.contact.ball) world.touchCount = 0;
}

export function hasBall({ balls, ballCount }: World, ball: number): boolean {
  return ball < ballCount && balls[ball * Ball.Stride + Ball.Radius] !== NONE;
}

export function readBall(world: World, ball: number): BallMotion {
  const { balls } = world;
  const row = ballRow(world, ball);
  const vx = balls[row + Ball.Vx];
  const vy = balls[row + Ball.Vy];
  const elapsed = Math.max(0, world.now - balls[row + Ball.Since]);
  return { x: balls[row + Ball.X] + vx * elapsed, y: balls[row + Ball.Y] + vy * elapsed, vx, vy };
}

/** For drawing between steps: from where the last `advance` found the ball (0) to now (1). */
export function readBallBetween(world: World, ball: number, alpha: number): Point {
  const { balls } = world;
  const row = ballRow(world, ball);
  return {
    x: balls[row + Ball.PreviousX] * (1 - alpha) + balls[row + Ball.X] * alpha,
    y: balls[row + Ball.PreviousY] * (1 - alpha) + balls[row + Ball.Y] * alpha,
  };
}

/** In a contact listener, this is how a game changes a bounce. */
export function setBallVelocity(world: World, ball: number, vx: number, vy: number): void {
  if (!isWithin(vx) || !isWithin(vy)) checkNumbers({ vx, vy });
  const row = changeBall(world, ball);
  world.balls[row + Ball.Vx] = vx;
  world.balls[row + Ball.Vy] = vy;
  world.balls[row + Ball.GivenSpeed] = Math.sqrt(vx * vx + vy * vy);
  // Between steps a shoved ball lies outside its shover, which it may now be aimed at.
  if (!world.advancing) world.balls[row + Ball.Shover] = NONE;
}

/** Puts the ball somewhere else, without sweeping it there. */
export function placeBall(world: World, ball: number, x: number, y: number): void {
  if (!isWithin(x) || !isWithin(y)) checkNumbers({ x, y });
  const row = changeBall(world, ball);
  world.balls[row + Ball.X] = world.balls[row + Ball.PreviousX] = x;
  world.balls[row + Ball.Y] = world.balls[row + Ball.PreviousY] = y;
  world.balls[row + Ball.Shover] = NONE;
}

/** Lets the ball fly through every body whose layer bits are all among `layers`. */
export function setBallPasses(world: World, ball: number, layers: number): void {
  checkNumbers({ layers });
  world.balls[changeBall(world, ball) + Ball.Passes] = layers;
}

/** During a step, a ball's row lags behind the clock until something needs it. */
export function bringBallToNow({ balls, now }: World, row: number): void {
  const elapsed = now - balls[row + Ball.Since];
  if (elapsed <= 0) return;
  balls[row + Ball.X] += balls[row + Ball.Vx] * elapsed;
  balls[row + Ball.Y] += balls[row + Ball.Vy] * elapsed;
  balls[row + Ball.Since] = now;
}

/** Returns its row. */
export function changeBall(world: World, ball: number): number {
  const row = ballRow(world, ball);
  bringBallToNow(world, row);
  world.balls[row + Ball.ClearUntil] = 0;
  if (ball === world.contact.ball) world.contactBallChanged = true;
  else if (world.advancing) world.changedBalls.push(row);
  return row;
}
