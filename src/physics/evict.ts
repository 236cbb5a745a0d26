// Moves a ball out of the bodies that have appeared, grown or run on top of it.
import { visitBothGrids } from './grid.js';
import { Ball, Body, NONE, Touch, type World } from './layout.js';
import { aimProbe, probe } from './probe.js';
import { findImpact, POINT } from './shape.js';
import { findEmbedded, gatherTouches } from './touches.js';

/** Ways out are tried toward each whole point on the rim of a square of this half-width. */
const RIM = 4;

interface Way {
  x: number;
  y: number;
}

/**
 * Puts the ball at the nearest free place that it can reach without crossing another body, or
 * failing that, at the nearest free place. Returns false if the world has no room for it.
 */
export function evict(world: World, row: number): boolean {
  gatherOverlaps(world, row, { x: 0, y: 0 }, 0);
  if (findEmbedded(world) === NONE) return true;
  const { push, depth } = sumOverlaps(world);
  return moveOut(world, row, push, depth, false) || moveOut(world, row, push, depth, true);
}

/**
 * Puts a shoved ball back in front of its shover, even one that has passed right over it. Returns
 * false if the ball has slid off the shover's end, or something else is in the way.
 */
export function carry(world: World, row: number): boolean {
  const way = { x: world.balls[row + Ball.ShoveX], y: world.balls[row + Ball.ShoveY] };
  aimProbe(world, row);
  const distance = distanceThrough(world, probe.ignoredBody, way);
  if (distance <= 0 || isBarred(world, row, way, distance)) return false;
  gatherOverlaps(world, row, way, distance);
  if (findEmbedded(world) !== NONE) return false;
  moveBall(world, row, way, distance);
  return true;
}

function moveBall({ balls }: World, row: number, way: Way, distance: number): void {
  balls[row + Ball.X] += way.x * distance;
  balls[row + Ball.Y] += way.y * distance;
  balls[row + Ball.ClearUntil] = 0;
}

function moveOut(world: World, row: number, push: Way, depth: number, mayCross: boolean): boolean {
  let shortest = Infinity;
  let best = push;
  for (const way of waysOut(push)) {
    const distance = distanceOut(world, row, way, shortest);
    if (distance >= shortest || (!mayCross && isBarred(world, row, way, distance))) continue;
    shortest = distance;
    best = way;
    // No way out can be shorter than the deepest overlap.
    if (shortest <= depth + world.tolerance) break;
  }
  if (shortest === Infinity) return false;
  moveBall(world, row, best, shortest);
  return true;
}

function sumOverlaps({ touches, touchCount }: World): { push: Way; depth: number } {
  const push = { x: 0, y: 0 };
  let depth = 0;
  for (let touch = 0; touch < touchCount * Touch.Stride; touch += Touch.Stride) {
    const overlap = Math.max(0, -touches[touch + Touch.Gap]);
    push.x += overlap * touches[touch + Touch.Nx];
    push.y += overlap * touches[touch + Touch.Ny];
    depth = Math.max(depth, overlap);
  }
  return { push, depth };
}

function* waysOut(push: Way): Generator<Way> {
  if (push.x !== 0 || push.y !== 0) yield unit(push.x, push.y);
  for (let along = -RIM; along < RIM; along++) {
    yield unit(along, -RIM);
    yield unit(RIM, along);
    yield unit(-along, RIM);
    yield unit(-RIM, -along);
  }
}

function unit(x: number, y: number): Way {
  const length = Math.sqrt(x * x + y * y);
  return { x: x / length, y: y / length };
}

/** How far the ball must go one way to overlap nothing. Gives up once past `limit`. */
function distanceOut(world: World, row: number, way: Way, limit: number): number {
  let distance = 0;
  while (distance < limit) {
    gatherOverlaps(world, row, way, distance);
    const touch = findEmbedded(world);
    if (touch === NONE) return distance;
    const through = distanceThrough(world, world.touches[touch + Touch.Body], way);
    if (through <= 0) break;
    distance += through;
  }
  return Infinity;
}

/** How far the probe is from a body's far side; not positive if it has none that way. */
function distanceThrough(world: World, body: number, way: Way): number {
  const row = body * Body.Stride;
  const travel = Math.abs(world.bodies[row + Body.Vx]) + Math.abs(world.bodies[row + Body.Vy]);
  const size = world.width + world.height + travel * world.duration;
  const far = 2 * (size + Math.abs(probe.x) + Math.abs(probe.y));
  // The far side is where a ball coming the other way would meet it.
  probe.x += way.x * far;
  probe.y += way.y * far;
  const entry = distanceTo(world.bodies, row, -way.x, -way.y);
  return entry === 0 ? 0 : far - entry;
}

/** Whether the ball's centre would enter a body on the way, other than the one shoving it. */
function isBarred(world: World, row: number, way: Way, distance: number): boolean {
  aimProbe(world, row);
  probe.radius = POINT * world.tolerance;
  probe.minX = probe.x + Math.min(0, way.x * distance) - probe.radius;
  probe.maxX = probe.x + Math.max(0, way.x * distance) + probe.radius;
  probe.minY = probe.y + Math.min(0, way.y * distance) - probe.radius;
  probe.maxY = probe.y + Math.max(0, way.y * distance) + probe.radius;
  let barred = false;
  visitBothGrids(world, (bodies, bodyRow) => {
    const entry = distanceTo(bodies, bodyRow, way.x, way.y);
    barred ||= entry > 0 && entry < distance;
  });
  return barred;
}

/** How far the probe is from a body along a unit vector, as they both stand at this instant. */
function distanceTo(bodies: Float64Array, bodyRow: number, x: number, y: number): number {
  probe.vx = x + bodies[bodyRow + Body.Vx];
  probe.vy = y + bodies[bodyRow + Body.Vy];
  probe.impact = Infinity;
  findImpact(bodies, bodyRow);
  return probe.impact;
}

function gatherOverlaps(world: World, row: number, way: Way, distance: number): void {
  aimProbe(world, row);
  probe.ignoredBody = NONE;
  probe.x += way.x * distance;
  probe.y += way.y * distance;
  gatherTouches(world);
}
