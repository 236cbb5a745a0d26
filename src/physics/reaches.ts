// Where each ball can get to in the rest of a step, so that a body which a listener changes
// disturbs only the balls near it. It is a world of its own, with one disc for each ball.
import { changeBall, hasBall } from './balls.js';
import { fillGrid, visitRegion } from './grid.js';
import { Ball, Body, NONE, type World } from './layout.js';
import { probe } from './probe.js';
import { createWorld } from './world.js';

/** Room for a bounce to speed a ball up, before all of this has to be made again. */
const SLACK = 2;
/** So few are all planned again sooner than they are mapped. */
export const FEW_BALLS = 16;

export function disturbEveryBall(world: World): void {
  for (let ball = 0; ball < world.ballCount; ball++) disturb(world, ball);
}

export function mapReaches(world: World): World {
  const { balls, ballCount } = world;
  const reaches = createWorld(world);
  const bodies = (reaches.bodies = new Float64Array(ballCount * Body.Stride));
  const members: number[] = [];
  for (let row = 0; row < ballCount * Ball.Stride; row += Ball.Stride) {
    const box = row / Ball.Stride;
    bodies[box * Body.Stride + Body.Left] = bodies[box * Body.Stride + Body.Right] =
      balls[row + Ball.X];
    bodies[box * Body.Stride + Body.Top] = bodies[box * Body.Stride + Body.Bottom] =
      balls[row + Ball.Y];
    bodies[box * Body.Stride + Body.Rounding] = SLACK * reachOf(world, row);
    bodies[box * Body.Stride + Body.Layer] = 1;
    if (balls[row + Ball.Radius] !== NONE) members.push(box);
  }
  fillGrid(reaches, reaches.fixedGrid, members);
  return reaches;
}

export function keepsWithinReach(world: World, { bodies }: World, row: number): boolean {
  if (world.balls[row + Ball.Radius] === NONE) return true;
  const box = (row / Ball.Stride) * Body.Stride;
  const [x, y, reach] = [world.balls[row + Ball.X], world.balls[row + Ball.Y], reachOf(world, row)];
  return (
    x - reach >= bodies[box + Body.MinX] &&
    x + reach <= bodies[box + Body.MaxX] &&
    y - reach >= bodies[box + Body.MinY] &&
    y + reach <= bodies[box + Body.MaxY]
  );
}

/** Marks each ball that could now meet the body as changed. */
export function disturbBalls(world: World, reaches: World, body: number): void {
  const { bodies } = world;
  const row = body * Body.Stride;
  probe.minX = bodies[row + Body.MinX];
  probe.minY = bodies[row + Body.MinY];
  probe.maxX = bodies[row + Body.MaxX];
  probe.maxY = bodies[row + Body.MaxY];
  probe.passes = 0;
  probe.ignoredBody = NONE;
  visitRegion(reaches, reaches.fixedGrid, (_, box) => disturb(world, box / Body.Stride));
}

function disturb(world: World, ball: number): void {
  if (hasBall(world, ball)) changeBall(world, ball);
}

function reachOf({ balls, duration, tolerance }: World, row: number): number {
  const speed = Math.abs(balls[row + Ball.Vx]) + Math.abs(balls[row + Ball.Vy]);
  const radius = Math.max(0, balls[row + Ball.Radius]);
  return radius + tolerance + speed * (duration - balls[row + Ball.Since]);
}
