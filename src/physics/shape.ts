// The geometry of one ball against one body. A ball touches a body when its centre is `reach` from
// the body's core, so each question is about a point and a rounded rectangle, in the body's frame.
import { Body } from './layout.js';
import { probe } from './probe.js';

/** A path that closes on a surface by less than this share of its speed only grazes it. */
export const GRAZE = 1e-12;
/** An overlap deeper than this many tolerances cannot come from rounding. */
export const EMBEDDED = 16;
/** The least radius, in tolerances. A true point would have no normal, and slip through seams. */
export const POINT = 1024;

/** Lowers `probe.impact` to the time when the probe first meets the body, if that is sooner. */
export function findImpact(bodies: Float64Array, row: number): void {
  const bodyVx = bodies[row + Body.Vx];
  const bodyVy = bodies[row + Body.Vy];
  const x = probe.x - bodyVx * probe.time;
  const y = probe.y - bodyVy * probe.time;
  const vx = probe.vx - bodyVx;
  const vy = probe.vy - bodyVy;
  const left = bodies[row + Body.Left];
  const top = bodies[row + Body.Top];
  const right = bodies[row + Body.Right];
  const bottom = bodies[row + Body.Bottom];
  const reach = probe.radius + bodies[row + Body.Rounding];

  let outX = beyond(x, left, right);
  let outY = beyond(y, top, bottom);
  const embedded = reach - EMBEDDED * probe.tolerance;
  if (outX * outX + outY * outY < embedded * embedded) {
    probe.impact = 0;
    return;
  }
  // The shape is convex, so a ball that is not closing on it now never will be.
  if (outX * vx + outY * vy >= 0) return;

  // First reach the square-cornered box around the shape (the slab method). A ball that is
  // already there waits no time, never a negative one.
  const shortX = Math.abs(outX) - reach;
  const shortY = Math.abs(outY) - reach;
  if ((shortX > 0 && outX * vx >= 0) || (shortY > 0 && outY * vy >= 0)) return;
  const timeX = shortX > 0 ? shortX / Math.abs(vx) : 0;
  const timeY = shortY > 0 ? shortY / Math.abs(vy) : 0;
  let time = timeX > timeY ? timeX : timeY;
  if (time >= probe.impact) return;
  outX = beyond(x + vx * time, left, right);
  outY = beyond(y + vy * time, top, bottom);

  const speedSum = Math.abs(probe.vx) + Math.abs(probe.vy) + Math.abs(bodyVx) + Math.abs(bodyVy);
  const closesX = (outX > 0 ? -vx : vx) > GRAZE * speedSum;
  const closesY = (outY > 0 ? -vy : vy) > GRAZE * speedSum;
  if (outX === 0 || outY === 0) {
    if (outX === 0 ? closesY : closesX) probe.impact = time;
    return;
  }

  // It came in beside a corner, so it meets that corner's circle or nothing.
  const closing = -(outX * vx + outY * vy);
  const miss = outX * vy - outY * vx;
  const speedSquared = vx * vx + vy * vy;
  const grazing = reach - probe.tolerance;
  const clipsOnly = !closesX || !closesY;
  if (clipsOnly && (closing <= 0 || miss * miss >= grazing * grazing * speedSquared)) return;
  const halfChord = Math.sqrt(Math.max(0, reach * reach * speedSquared - miss * miss));
  time += Math.max(0, (closing - halfChord) / speedSquared);
  if (time < probe.impact) probe.impact = time;
}

/** Sets `probe.gap` (negative for an overlap) and the normal from the body to the probe. */
export function measureGap(bodies: Float64Array, row: number): void {
  const x = probe.x - bodies[row + Body.Vx] * probe.time;
  const y = probe.y - bodies[row + Body.Vy] * probe.time;
  const pastLeft = bodies[row + Body.Left] - x;
  const pastRight = x - bodies[row + Body.Right];
  const pastTop = bodies[row + Body.Top] - y;
  const pastBottom = y - bodies[row + Body.Bottom];
  const pastX = Math.max(pastLeft, pastRight);
  const pastY = Math.max(pastTop, pastBottom);
  const signX = pastLeft > pastRight ? -1 : 1;
  const signY = pastTop > pastBottom ? -1 : 1;
  const reach = probe.radius + bodies[row + Body.Rounding];

  if (pastX > 0 && pastY > 0) {
    const distance = Math.sqrt(pastX * pastX + pastY * pastY);
    probe.gap = distance - reach;
    probe.nx = (signX * pastX) / distance;
    probe.ny = (signY * pastY) / distance;
  } else {
    probe.gap = Math.max(pastX, pastY) - reach;
    probe.nx = pastX > pastY ? signX : 0;
    probe.ny = pastX > pastY ? 0 : signY;
  }
}

/** How far `value` lies outside a range: negative below it, 0 within it. */
function beyond(value: number, low: number, high: number): number {
  return value < low ? value - low : value > high ? value - high : 0;
}
