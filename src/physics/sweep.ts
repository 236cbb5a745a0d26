// Finds when a ball next meets a body.
import { visitRegion } from './grid.js';
import { Ball, NONE, type Grid, type World } from './layout.js';
import { aimProbe, probe } from './probe.js';
import { enqueue } from './queue.js';
import { findImpact } from './shape.js';

/** Trust a long look ahead a little short of its answer, so that rounding never hides a contact. */
const CAUTION = 0.999;
const LOOK_AHEAD_SECONDS = 1;

/** Queues the ball's next contact, if it falls within the current `advance`. */
export function planContact(world: World, row: number): void {
  const { balls, duration } = world;
  aimProbe(world, row);
  const timeLeft = duration - probe.time;
  probe.horizon = timeLeft;
  probe.impact = Infinity;
  if (balls[row + Ball.ClearUntil] <= duration) {
    march(world, world.fixedGrid, balls[row + Ball.Sighted] === 0);
    const hasSighted = probe.impact <= probe.horizon;
    const clearFor = hasSighted ? probe.impact : probe.horizon;
    balls[row + Ball.ClearUntil] = probe.time + CAUTION * clearFor;
    balls[row + Ball.Sighted] = hasSighted && clearFor > timeLeft ? 1 : 0;
    probe.horizon = timeLeft;
  }
  if (isNearMobileBodies(world, row)) march(world, world.mobileGrid, false);

  if (probe.impact > timeLeft) {
    balls[row + Ball.Due] = NONE;
    return;
  }
  balls[row + Ball.Hop] = probe.impact;
  balls[row + Ball.Due] = Math.min(probe.time + probe.impact, duration);
  enqueue(world, row);
}

export function isNearMobileBodies(world: World, row: number): boolean {
  if (world.mobileBodies.length === 0) return false;
  const { balls, mobileGrid, duration } = world;
  const radius = balls[row + Ball.Radius] + world.tolerance;
  const reachX = radius + Math.abs(balls[row + Ball.Vx]) * duration;
  const reachY = radius + Math.abs(balls[row + Ball.Vy]) * duration;
  return (
    balls[row + Ball.Y] + reachY >= mobileGrid.minY &&
    balls[row + Ball.Y] - reachY <= mobileGrid.maxY &&
    balls[row + Ball.X] + reachX >= mobileGrid.minX &&
    balls[row + Ball.X] - reachX <= mobileGrid.maxX
  );
}

/**
 * Walks the probe's path a cell at a time until it has met a body or reached `probe.horizon`.
 * With `looksAhead` it finishes its last stride, and raises the horizon to match.
 */
function march(world: World, grid: Grid, looksAhead: boolean): void {
  const { x, y, vx, vy, horizon } = probe;
  const reach = probe.radius + probe.tolerance;
  const stride = grid.cellSize / (Math.abs(vx) + Math.abs(vy));
  const furthest = looksAhead ? horizon + LOOK_AHEAD_SECONDS : horizon;
  let stridesLeft = 2 * (grid.columns + grid.rows);
  let to = 0;
  do {
    const from = to;
    // A ball that has crossed the whole grid has left it, and finishes in one stride.
    to = --stridesLeft < 0 || from + stride > furthest ? furthest : from + stride;
    probe.minX = x + vx * (vx < 0 ? to : from) - reach;
    probe.maxX = x + vx * (vx < 0 ? from : to) + reach;
    probe.minY = y + vy * (vy < 0 ? to : from) - reach;
    probe.maxY = y + vy * (vy < 0 ? from : to) + reach;
    visitRegion(world, grid, findImpact);
  } while (to < horizon && to < probe.impact);
  probe.horizon = to;
}
