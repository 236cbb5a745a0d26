// The broad phase: a uniform grid, filled by counting sort. Its edge cells run on for ever, so
// bodies and balls outside the world need no special case.
import { WALL_COUNT } from './bodies.js';
import { Body, type Grid, type World } from './layout.js';
import { probe } from './probe.js';

/** So many bodies in so little of the world get the cells to themselves. */
const CROWD = { members: 100, shareOfWorld: 1 / 4 };

export function createGrid(): Grid {
  return {
    columns: 1,
    rows: 1,
    cellSize: 1,
    x: 0,
    y: 0,
    starts: new Int32Array(2),
    entries: new Int32Array(0),
    minX: 0,
    minY: 0,
    maxX: 0,
    maxY: 0,
  };
}

/** Files each of `members` under every cell that it covers during the current `advance`. */
export function fillGrid(world: World, grid: Grid, members: readonly number[]): void {
  layOutCells(world, grid, members);
  const cells = grid.columns * grid.rows;
  if (grid.starts.length <= cells) grid.starts = new Int32Array(2 * cells);
  const { starts } = grid;
  for (let cell = 0; cell <= cells; cell++) starts[cell] = 0;
  fileMembers(world, grid, members, false);
  for (let cell = 1; cell <= cells; cell++) starts[cell] += starts[cell - 1];
  if (grid.entries.length < starts[cells]) grid.entries = new Int32Array(2 * starts[cells]);
  fileMembers(world, grid, members, true);
}

/** Calls `visit` for each body in the probe's region that the probe can hit, maybe repeatedly. */
export function visitRegion(
  world: World,
  grid: Grid,
  visit: (bodies: Float64Array, row: number, world: World) => void,
): void {
  const { bodies, looseBodies } = world;
  const { columns, starts, entries } = grid;
  findCells(grid);
  const { firstColumn, lastColumn, firstLine, lastLine } = probe;
  for (let line = firstLine; line <= lastLine; line++) {
    // Neighbouring cells in a line are neighbours in `entries` too.
    const end = starts[line * columns + lastColumn + 1];
    for (let entry = starts[line * columns + firstColumn]; entry < end; entry++) {
      if (isInRegion(bodies, entries[entry])) visit(bodies, entries[entry] * Body.Stride, world);
    }
  }
  for (let index = 0; index < looseBodies.length; index++) {
    if (isInRegion(bodies, looseBodies[index]))
      visit(bodies, looseBodies[index] * Body.Stride, world);
  }
}

function isInRegion(bodies: Float64Array, body: number): boolean {
  const row = body * Body.Stride;
  return (
    bodies[row + Body.MinX] <= probe.maxX &&
    bodies[row + Body.MaxX] >= probe.minX &&
    bodies[row + Body.MinY] <= probe.maxY &&
    bodies[row + Body.MaxY] >= probe.minY &&
    (bodies[row + Body.Layer] & ~probe.passes) !== 0 &&
    body !== probe.ignoredBody
  );
}

export function visitBothGrids(world: World, visit: Parameters<typeof visitRegion>[2]): void {
  visitRegion(world, world.fixedGrid, visit);
  if (world.mobileBodies.length > 0) visitRegion(world, world.mobileGrid, visit);
}

/** Writes down all the ground that a body covers in the current `advance`. */
export function measureBody({ bodies, duration }: World, row: number): void {
  const rounding = bodies[row + Body.Rounding];
  const travelX = bodies[row + Body.Vx] * duration;
  const travelY = bodies[row + Body.Vy] * duration;
  bodies[row + Body.MinX] = bodies[row + Body.Left] - rounding + Math.min(0, travelX);
  bodies[row + Body.MinY] = bodies[row + Body.Top] - rounding + Math.min(0, travelY);
  bodies[row + Body.MaxX] = bodies[row + Body.Right] + rounding + Math.max(0, travelX);
  bodies[row + Body.MaxY] = bodies[row + Body.Bottom] + rounding + Math.max(0, travelY);
}

/** Picks cells that hold about one member and are no smaller, over the world or a crowd in it. */
function layOutCells(world: World, grid: Grid, members: readonly number[]): void {
  const { bodies } = world;
  const count = Math.max(1, members.length);
  let { width, height } = world;
  let meanX = 0;
  let meanY = 0;
  let meanSquare = 0;
  let minX = Infinity;
  let minY = Infinity;
  let maxX = -Infinity;
  let maxY = -Infinity;
  for (let index = 0; index < members.length; index++) {
    const row = members[index] * Body.Stride;
    measureBody(world, row);
    minX = Math.min(minX, bodies[row + Body.MinX]);
    minY = Math.min(minY, bodies[row + Body.MinY]);
    maxX = Math.max(maxX, bodies[row + Body.MaxX]);
    maxY = Math.max(maxY, bodies[row + Body.MaxY]);
    const x = Math.min(width, Math.max(0, bodies[row + Body.MinX]));
    const y = Math.min(height, Math.max(0, bodies[row + Body.MinY]));
    meanX += x / count;
    meanY += y / count;
    meanSquare += (x * x + y * y) / count;
  }
  grid.minX = minX;
  grid.minY = minY;
  grid.maxX = maxX;
  grid.maxY = maxY;
  // Three times their spread about their middle holds an even square of them.
  const side =
    3 * Math.sqrt(Math.max(world.tolerance * width, meanSquare - meanX * meanX - meanY * meanY));
  const isCrowd = count > CROWD.members && side * side < CROWD.shareOfWorld * width * height;
  grid.x = isCrowd ? meanX - side / 2 : 0;
  grid.y = isCrowd ? meanY - side / 2 : 0;
  if (isCrowd) width = height = side;

  let covered = 0;
  for (let index = 0; index < members.length; index++) {
    const row = members[index] * Body.Stride;
    if (members[index] < WALL_COUNT) continue;
    covered +=
      Math.min(width, bodies[row + Body.MaxX] - bodies[row + Body.MinX]) *
      Math.min(height, bodies[row + Body.MaxY] - bodies[row + Body.MinY]);
  }
  const square = Math.sqrt(Math.max(width * height, covered) / count);
  // In a long thin world the cells must grow, or they would outnumber the bodies.
  grid.cellSize = Math.max(square, Math.max(width, height) / count);
  grid.columns = Math.ceil(width / grid.cellSize) | 0;
  grid.rows = Math.ceil(height / grid.cellSize) | 0;
}

/** One pass of the sort: it counts each cell's members, or else writes them in. */
function fileMembers(world: World, grid: Grid, members: readonly number[], write: boolean): void {
  const { bodies } = world;
  const { columns, starts, entries } = grid;
  for (let index = 0; index < members.length; index++) {
    const row = members[index] * Body.Stride;
    probe.minX = bodies[row + Body.MinX];
    probe.minY = bodies[row + Body.MinY];
    probe.maxX = bodies[row + Body.MaxX];
    probe.maxY = bodies[row + Body.MaxY];
    findCells(grid);
    const { firstColumn, lastColumn, firstLine, lastLine } = probe;
    for (let line = firstLine; line <= lastLine; line++) {
      for (let cell = line * columns + firstColumn; cell <= line * columns + lastColumn; cell++) {
        if (write) entries[--starts[cell]] = members[index];
        else starts[cell]++;
      }
    }
  }
}

/** Turns the probe's region into a range of cells. */
function findCells({ columns, rows, cellSize, x, y }: Grid): void {
  const perUnit = 1 / cellSize;
  const left = (probe.minX - x) * perUnit;
  const right = (probe.maxX - x) * perUnit;
  const top = (probe.minY - y) * perUnit;
  const bottom = (probe.maxY - y) * perUnit;
  probe.firstColumn = left <= 0 ? 0 : left >= columns ? columns - 1 : left | 0;
  probe.lastColumn = right <= 0 ? 0 : right >= columns ? columns - 1 : right | 0;
  probe.firstLine = top <= 0 ? 0 : top >= rows ? rows - 1 : top | 0;
  probe.lastLine = bottom <= 0 ? 0 : bottom >= rows ? rows - 1 : bottom | 0;
}
