import { Ball, NONE, type World } from './layout.js';

/**
 * The question in hand, and its answer. A JavaScript engine allocates for each fraction that it
 * passes to a function or returns from one, so the hot functions share this record instead.
 * Nothing in it outlives a question, and no listener runs during one.
 */
export const probe = {
  // A ball, as it is at `time`.
  x: NaN,
  y: NaN,
  vx: NaN,
  vy: NaN,
  radius: NaN,
  time: NaN,
  tolerance: NaN,
  passes: 0,
  ignoredBody: NONE,
  // The region to search, and the cells that it covers.
  minX: NaN,
  minY: NaN,
  maxX: NaN,
  maxY: NaN,
  firstColumn: 0,
  lastColumn: 0,
  firstLine: 0,
  lastLine: 0,
  /** How far ahead to sweep, in seconds. */
  horizon: NaN,
  /** How near a body must be to be gathered as a touch. */
  margin: NaN,
  /** The least room that the ball needs to go on bouncing between two sides. */
  slot: NaN,
  // Answers.
  impact: NaN,
  gap: NaN,
  nx: NaN,
  ny: NaN,
};

export function aimProbe(world: World, row: number): void {
  const { balls } = world;
  probe.x = balls[row + Ball.X];
  probe.y = balls[row + Ball.Y];
  probe.vx = balls[row + Ball.Vx];
  probe.vy = balls[row + Ball.Vy];
  probe.radius = balls[row + Ball.Radius];
  probe.time = balls[row + Ball.Since];
  probe.passes = balls[row + Ball.Passes] | 0;
  probe.ignoredBody = balls[row + Ball.Shover] | 0;
  probe.tolerance = world.tolerance;
  probe.margin = world.tolerance;
}
