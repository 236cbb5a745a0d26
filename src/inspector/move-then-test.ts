// For learners: what an engine that moves the ball once a frame, and only then tests for overlap,
// would have made of a collision.
import { TICK_SECONDS } from '../contract/game.js';
import type { Point } from '../physics/index.js';
import { measureFrom, type Collision } from './collision.js';

export const FRAME_RATES = [20, 30, 60] as const;

export interface NaiveFrames {
  /** The ball's centre in the last frame before the contact, and in the first after it. */
  before: Point;
  after: Point;
  /** How far it has gone past the point of contact by then, along the normal. */
  depth: number;
  /** Whether it still overlaps the body, so that such an engine notices anything at all. */
  isNoticed: boolean;
}

export function moveThenTest(
  { ball, body, normal, tick, share, pace }: Collision,
  rate: number,
): NaiveFrames | undefined {
  if (!ball || pace === 0) return undefined;
  const seconds = (tick + share) * TICK_SECONDS;
  const late = Math.ceil(seconds * rate - 1e-9) / rate - seconds;
  const at = (wait: number): Point => ({
    x: ball.x + ball.in.vx * wait * pace,
    y: ball.y + ball.in.vy * wait * pace,
  });
  const after = at(late);
  const depth = (ball.x - after.x) * normal.x + (ball.y - after.y) * normal.y;
  const isNoticed = measureFrom(body, after).distance < ball.radius + 1e-6;
  return { before: at(late - 1 / rate), after, depth: Math.max(0, depth), isNoticed };
}

export function describeNaive({ depth, isNoticed }: NaiveFrames, rate: number): string {
  return `at ${rate} frames a second: ${isNoticed ? `${depth.toFixed(1)} units deep` : 'missed altogether'}`;
}
