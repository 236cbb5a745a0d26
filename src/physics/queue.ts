// Balls waiting for their next contact, soonest first: a binary heap of (time, row) pairs.
// An entry is never looked for again; one whose time is no longer its ball's is skipped.
import { Ball, NONE, withRoom, type World } from './layout.js';

export function enqueue(world: World, row: number): void {
  const due = world.balls[row + Ball.Due];
  let slot = world.queueLength++;
  const queue = (world.queue = withRoom(world.queue, 2 * world.queueLength));
  queue[2 * slot] = due;
  queue[2 * slot + 1] = row;
  while (slot > 0) {
    const parent = (slot - 1) >> 1;
    if (!isBefore(queue, slot, parent)) break;
    swap(queue, slot, parent);
    slot = parent;
  }
}

/** The row of the ball whose contact comes next, or `NONE`. */
export function dequeue(world: World): number {
  const { queue, balls } = world;
  while (world.queueLength > 0) {
    const row = queue[1] | 0;
    const isCurrent = queue[0] === balls[row + Ball.Due];
    dropFirst(world);
    if (isCurrent) return row;
  }
  return NONE;
}

function dropFirst(world: World): void {
  const { queue } = world;
  const length = --world.queueLength;
  swap(queue, 0, length);
  for (let slot = 0, child = 1; child < length; slot = child, child = 2 * slot + 1) {
    if (child + 1 < length && isBefore(queue, child + 1, child)) child++;
    if (!isBefore(queue, child, slot)) break;
    swap(queue, slot, child);
  }
}

function isBefore(queue: Float64Array, a: number, b: number): boolean {
  if (queue[2 * a] !== queue[2 * b]) return queue[2 * a] < queue[2 * b];
  return queue[2 * a + 1] < queue[2 * b + 1];
}

function swap(queue: Float64Array, a: number, b: number): void {
  const due = queue[2 * a];
  const row = queue[2 * a + 1];
  queue[2 * a] = queue[2 * b];
  queue[2 * a + 1] = queue[2 * b + 1];
  queue[2 * b] = due;
  queue[2 * b + 1] = row;
}
