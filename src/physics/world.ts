import { checkRectangle, WALL, WALL_COUNT, type Rectangle } from './bodies.js';
import { checkNumbers } from './checks.js';
import { createGrid } from './grid.js';
import { Body, NONE, type Grid, type World } from './layout.js';

export type Side = keyof typeof WALL;

export interface WorldOptions {
  width: number;
  height: number;
  /** Sides that have no wall. */
  open?: readonly Side[];
}

/** About 4,000 times the rounding of a coordinate, and far below anything that can be seen. */
const TOLERANCE_PER_UNIT = 1e-12;
const SMALLEST_WORLD = 1e-6;
/** Walls are this thick and this long, so that nothing is ever behind one. */
const ENDLESS = 1e30;
/** Every bit, so that a ball passes a wall only if it passes everything. */
const WALL_LAYER = -1;

export function createWorld({ width, height, open = [] }: WorldOptions): World {
  checkNumbers({ width, height }, SMALLEST_WORLD);
  const world: World = {
    width,
    height,
    tolerance: Math.max(width, height) * TOLERANCE_PER_UNIT,
    balls: new Float64Array(0),
    ballCount: 0,
    freeBalls: [],
    bodies: new Float64Array(WALL_COUNT * Body.Stride),
    bodyCount: WALL_COUNT,
    freeBodies: [],
    mobileBodies: [],
    fixedGrid: createGrid(),
    mobileGrid: createGrid(),
    fixedBodiesChanged: true,
    unsettled: false,
    advancing: false,
    now: 0,
    duration: 0,
    mobileBodiesChanged: false,
    changedBalls: [],
    changedBodies: [],
    looseBodies: [],
    contactBallChanged: false,
    contact: { ball: NONE, body: NONE, time: 0, x: 0, y: 0, nx: 0, ny: 0, inVx: 0, inVy: 0 },
    touches: new Float64Array(0),
    touchCount: 0,
    queue: new Float64Array(0),
    queueLength: 0,
  };
  for (let wall = 0; wall < WALL_COUNT; wall++) {
    world.bodies[wall * Body.Stride + Body.Layer] = WALL_LAYER;
  }
  for (const side of open) {
    if (!Object.hasOwn(WALL, side)) throw new RangeError(`there is no side "${side}"`);
    world.bodies[WALL[side] * Body.Stride + Body.Layer] = 0;
  }
  placeWalls(world, { x: 0, y: 0, width, height });
  return world;
}

/** Moves the walls at once to enclose `court`. Balls left outside it step back in. */
export function placeWalls(world: World, court: Rectangle): void {
  checkRectangle(court);
  const { bodies } = world;
  for (let row = 0; row < WALL_COUNT * Body.Stride; row += Body.Stride) {
    bodies[row + Body.Left] = bodies[row + Body.Top] = -ENDLESS;
    bodies[row + Body.Right] = bodies[row + Body.Bottom] = ENDLESS;
  }
  bodies[WALL.left * Body.Stride + Body.Right] = court.x;
  bodies[WALL.top * Body.Stride + Body.Bottom] = court.y;
  bodies[WALL.right * Body.Stride + Body.Left] = court.x + court.width;
  bodies[WALL.bottom * Body.Stride + Body.Top] = court.y + court.height;
  if (world.advancing) world.changedBodies.push(...Object.values(WALL));
  world.fixedBodiesChanged = true;
}

/** A world to try things out in: much quicker than `structuredClone`. */
export function copyWorld(world: World): World {
  if (world.advancing) throw new Error('a world cannot be copied from its own contact listener');
  return {
    ...world,
    balls: world.balls.slice(),
    freeBalls: world.freeBalls.slice(),
    bodies: world.bodies.slice(),
    freeBodies: world.freeBodies.slice(),
    mobileBodies: world.mobileBodies.slice(),
    fixedGrid: copyGrid(world.fixedGrid),
    mobileGrid: copyGrid(world.mobileGrid),
    changedBalls: [],
    changedBodies: [],
    looseBodies: [],
    contact: { ...world.contact },
    touches: world.touches.slice(),
    queue: world.queue.slice(),
  };
}

function copyGrid(grid: Grid): Grid {
  return { ...grid, starts: grid.starts.slice(), entries: grid.entries.slice() };
}
