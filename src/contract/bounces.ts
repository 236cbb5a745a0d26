// Arcade bounces, for a contact listener to use in place of the engine's plain mirror.
import type { Contact } from '../physics/index.js';
import { speedOf, type Velocity } from './vectors.js';

/**
 * Off something that stands still. A ball that comes at a corner on both axes meets it as a true
 * corner. One that clips it in passing bounces as off the side it was closing on, which is what
 * a player sees: a falling ball that meets a brick's side keeps falling as it was.
 */
export function bounceOff({ inVx, inVy }: Readonly<Contact>, nx: number, ny: number): Velocity {
  const closesX = inVx * nx < 0;
  const closesY = inVy * ny < 0;
  const isClip = closesX !== closesY && inVx !== 0 && inVy !== 0;
  if (isClip) return { vx: closesX ? -inVx : inVx, vy: closesY ? -inVy : inVy };
  const closing = Math.min(0, inVx * nx + inVy * ny);
  return { vx: inVx - 2 * closing * nx, vy: inVy - 2 * closing * ny };
}

/** Steepens a path too flat to come back soon. `lean` is the way to go if it is dead level. */
export function withLeastRise(velocity: Velocity, leastRise: number, lean: number): Velocity {
  const speed = speedOf(velocity);
  if (Math.abs(velocity.vy) >= leastRise * speed) return velocity;
  return {
    vx: Math.sign(velocity.vx) * speed * Math.sqrt(1 - leastRise * leastRise),
    vy: (Math.sign(velocity.vy) || Math.sign(lean) || 1) * speed * leastRise,
  };
}

/** The same for a game played from side to side. */
export function withLeastRun({ vx, vy }: Velocity, leastRun: number, lean: number): Velocity {
  const steepened = withLeastRise({ vx: vy, vy: vx }, leastRun, lean);
  return { vx: steepened.vy, vy: steepened.vx };
}
