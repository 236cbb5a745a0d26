// Lists the bodies that the probe is against, in the order of their numbers and never the grid's.
import { visitBothGrids } from './grid.js';
import { Body, NONE, Touch, withRoom, type World } from './layout.js';
import { probe } from './probe.js';
import { EMBEDDED, measureGap } from './shape.js';

export function gatherTouches(world: World): void {
  const reach = probe.radius + probe.margin;
  probe.minX = probe.x - reach;
  probe.maxX = probe.x + reach;
  probe.minY = probe.y - reach;
  probe.maxY = probe.y + reach;
  world.touchCount = 0;
  visitBothGrids(world, noteTouch);
}

/** The row of a touch that overlaps the probe by more than rounding explains, or `NONE`. */
export function findEmbedded(world: World): number {
  const { touches } = world;
  for (let touch = 0; touch < world.touchCount * Touch.Stride; touch += Touch.Stride) {
    // Half the sweep's limit, so that whatever the sweep calls embedded is found here too.
    if (touches[touch + Touch.Gap] < (-EMBEDDED / 2) * world.tolerance) return touch;
  }
  return NONE;
}

/** The row of the touch whose body is closing in fastest, or `NONE` if none is. */
export function findPusher(world: World): number {
  const { touches } = world;
  let pusher = NONE;
  let fastest = 0;
  for (let touch = 0; touch < world.touchCount * Touch.Stride; touch += Touch.Stride) {
    if (touches[touch + Touch.Speed] <= fastest) continue;
    fastest = touches[touch + Touch.Speed];
    pusher = touch;
  }
  return pusher;
}

function noteTouch(bodies: Float64Array, row: number, world: World): void {
  measureGap(bodies, row);
  if (probe.gap > probe.margin) return;
  const body = row / Body.Stride;
  const end = world.touchCount * Touch.Stride;
  const touches = (world.touches = withRoom(world.touches, end + Touch.Stride));
  let touch = 0;
  while (touch < end && touches[touch + Touch.Body] < body) touch += Touch.Stride;
  if (touch < end) {
    if (touches[touch + Touch.Body] === body) return;
    touches.copyWithin(touch + Touch.Stride, touch, end);
  }
  world.touchCount++;
  touches[touch + Touch.Body] = body;
  touches[touch + Touch.Nx] = probe.nx;
  touches[touch + Touch.Ny] = probe.ny;
  touches[touch + Touch.Gap] = probe.gap;
  touches[touch + Touch.Speed] =
    bodies[row + Body.Vx] * probe.nx + bodies[row + Body.Vy] * probe.ny;
  touches[touch + Touch.Struck] = 0;
}
