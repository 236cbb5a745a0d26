// How fast a stroke was flicked. Only times and places count, never the number of events, so the
// answer is the same for a 30 Hz touch screen and a 1,000 Hz mouse.
import { distanceBetween, lerp, scaled, speedOf, type Velocity } from '../contract/vectors.js';
import type { Point } from '../physics/index.js';

export interface Sample extends Point {
  timeMs: number;
}

/** Long enough to even out a coarse sensor, and shorter than any flick. */
const WINDOW_MS = 40;
/** A stroke that covers less ground than this in its fastest moment is a click. In field units. */
const LEAST_TRAVEL = 3;
const LEAST_LENGTH = 10;

/**
 * The velocity over the stroke's fastest moment, in units per second; `undefined` for a click.
 * A hand slows before it lets go, so the last moment would say too little.
 */
export function flickOf(stroke: readonly Sample[]): Velocity | undefined {
  const [first] = stroke;
  const last = stroke.at(-1);
  if (!first || !last || stroke.every((sample) => distanceBetween(first, sample) < LEAST_LENGTH))
    return undefined;
  const windowMs = Math.min(WINDOW_MS, last.timeMs - first.timeMs);
  const [fromPlace, toPlace] = [follow(stroke, first), follow(stroke, first)];
  // The path is straight between samples, so the fastest window starts or ends on one.
  const starts = stroke.flatMap(({ timeMs }) => [timeMs - windowMs, timeMs]).sort((a, b) => a - b);
  let furthest = { vx: 0, vy: 0 };
  for (const startMs of starts) {
    const [from, to] = [fromPlace(startMs), toPlace(startMs + windowMs)];
    const travel = { vx: to.x - from.x, vy: to.y - from.y };
    if (speedOf(travel) > speedOf(furthest)) furthest = travel;
  }
  return speedOf(furthest) < LEAST_TRAVEL ? undefined : scaled(furthest, 1000 / windowMs);
}

/** Gives the stroke's place at each of a rising series of times. */
function follow(stroke: readonly Sample[], first: Sample): (timeMs: number) => Point {
  let before = first;
  let next = 1;
  return (timeMs) => {
    let after = stroke[next];
    while (after && after.timeMs <= timeMs) [before, after] = [after, stroke[++next]];
    if (!after || timeMs <= before.timeMs) return before;
    const share = (timeMs - before.timeMs) / (after.timeMs - before.timeMs);
    return { x: lerp(before.x, after.x, share), y: lerp(before.y, after.y, share) };
  };
}
