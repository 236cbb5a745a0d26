// The broad phase: a uniform grid, filled by counting sort. Its edge cells run on for ever, so
// bodies and balls outside the world need no special case.
import { Body, type Grid, type World } from './layout.js';
import { probe } from './probe.js';

export function createGrid(): Grid {
  return {
    columns: 1,
    rows: 1,
    cellSize: 1,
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
  measureMembers(world, grid, members);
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
  const { bodies } = world;
  const { columns, starts, entries } = grid;
  findCells(grid);
  const { minX, minY, maxX, maxY, firstColumn, lastColumn, firstLine, lastLine } = probe;
  for (let line = firstLine; line <= lastLine; line++) {
    // Neighbouring cells in a line are neighbours in `entries` too.
    const end = starts[line * columns + lastColumn + 1];
    for (let entry = starts[line * columns + firstColumn]; entry < end; entry++) {
      const body = entries[entry];
      const row = body * Body.Stride;
      if (
        bodies[row + Body.MinX] <= maxX &&
        bodies[row + Body.MaxX] >= minX &&
        bodies[row + Body.MinY] <= maxY &&
        bodies[row + Body.MaxY] >= minY &&
        (bodies[row + Body.Layer] & ~probe.passes) !== 0 &&
        body !== probe.ignoredBody
      ) {
        visit(bodies, row, world);
      }
    }
  }
}

export function visitBothGrids(world: World, visit: Parameters<typeof visitRegion>[2]): void {
  visitRegion(world, world.fixedGrid, visit);
  if (world.mobileBodies.length > 0) visitRegion(world, world.mobileGrid, visit);
}

/** Finds each member's bounds, then picks cells that hold about one member and are no smaller. */
function measureMembers(world: World, grid: Grid, members: readonly number[]): void {
  const { bodies, width, height, duration } = world;
  let covered = 0;
  grid.minX = grid.minY = Infinity;
  grid.maxX = grid.maxY = -Infinity;
  for (let index = 0; index < members.length; index++) {
    const row = members[index] * Body.Stride;
    const rounding = bodies[row + Body.Rounding];
    const travelX = bodies[row + Body.Vx] * duration;
    const travelY = bodies[row + Body.Vy] * duration;
    const minX = bodies[row + Body.Left] - rounding + Math.min(0, travelX);
    const minY = bodies[row + Body.Top] - rounding + Math.min(0, travelY);
    const maxX = bodies[row + Body.Right] + rounding + Math.max(0, travelX);
    const maxY = bodies[row + Body.Bottom] + rounding + Math.max(0, travelY);
    bodies[row + Body.MinX] = minX;
    bodies[row + Body.MinY] = minY;
    bodies[row + Body.MaxX] = maxX;
    bodies[row + Body.MaxY] = maxY;
    grid.minX = Math.min(grid.minX, minX);
    grid.minY = Math.min(grid.minY, minY);
    grid.maxX = Math.max(grid.maxX, maxX);
    grid.maxY = Math.max(grid.maxY, maxY);
    covered +=
      Math.max(0, Math.min(maxX, width) - Math.max(minX, 0)) *
      Math.max(0, Math.min(maxY, height) - Math.max(minY, 0));
  }
  const count = Math.max(1, members.length);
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
function findCells({ columns, rows, cellSize }: Grid): void {
  const perUnit = 1 / cellSize;
  const left = probe.minX * perUnit;
  const right = probe.maxX * perUnit;
  const top = probe.minY * perUnit;
  const bottom = probe.maxY * perUnit;
  probe.firstColumn = left <= 0 ? 0 : left >= columns ? columns - 1 : left | 0;
  probe.lastColumn = right <= 0 ? 0 : right >= columns ? columns - 1 : right | 0;
  probe.firstLine = top <= 0 ? 0 : top >= rows ? rows - 1 : top | 0;
  probe.lastLine = bottom <= 0 ? 0 : bottom >= rows ? rows - 1 : bottom | 0;
}
