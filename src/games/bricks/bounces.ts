// The rules' choices of how a ball leaves. These change nothing; `contacts.ts` applies them.
import { bounceOff } from '../../contract/bounces.js';
import { randomBetween, type Random } from '../../contract/random.js';
import { clamp, speedOf, turned, withSpeed, type Velocity } from '../../contract/vectors.js';
import type { Contact } from '../../physics/index.js';
import type { Rules } from './rules.js';

/** A ball meeting a paddle. Velocities are as they would be with no power-up active. */
export interface Meeting {
  incoming: Velocity;
  /** From the paddle's centre, in half widths. */
  offset: number;
  paddleVx: number;
  /** The sign of the vy that leads away from the paddle. */
  outward: number;
}

export function serveVelocity({ serve }: Rules, outward: number, random: Random): Velocity {
  switch (serve.kind) {
    case 'fixed':
      return { vx: serve.vx, vy: -outward * serve.vy };
    case 'random':
      return turned(
        { vx: 0, vy: outward * serve.speed },
        randomBetween(random, -serve.slope, serve.slope),
      );
  }
}

export function returnVelocity(
  rules: Rules,
  { incoming, offset, paddleVx, outward }: Meeting,
): Velocity {
  const rule = rules.return;
  switch (rule.kind) {
    case 'offset':
      return { vx: rule.speed * clamp(offset, -1, 1), vy: rule.speed * outward };
    case 'spin': {
      const spin = rule.share * clamp(paddleVx, -rule.mostPaddleSpeed, rule.mostPaddleSpeed);
      const spun = { vx: incoming.vx + spin, vy: outward * Math.abs(incoming.vy) };
      return withSpeed(spun, clamp(speedOf(spun), rule.leastSpeed, rule.mostSpeed));
    }
    case 'convex': {
      const normal = withSpeed({ vx: rule.curve * clamp(offset, -1, 1), vy: outward }, 1);
      const closing = incoming.vx * normal.vx + incoming.vy * normal.vy;
      const vy = incoming.vy - 2 * closing * normal.vy;
      // At the far end a mirror would send it on down, so it leaves as flat as the rules allow.
      const away = {
        vx: incoming.vx - 2 * closing * normal.vx,
        vy: outward * Math.max(1, outward * vy),
      };
      return withSpeed(away, speedOf(incoming));
    }
    case 'aimed':
      return withSpeed({ vx: rule.slope * clamp(offset, -1, 1), vy: outward }, speedOf(incoming));
  }
}

/** The nearest of the rules' directions, if they have any. */
export function inAllowedDirection({ ball }: Rules, velocity: Velocity): Velocity {
  const { vx, vy } = velocity;
  let [nearest, closest] = [velocity, -1];
  for (const way of ball.directions ?? []) {
    const closeness = way.vx * Math.abs(vx) + way.vy * Math.abs(vy);
    if (closeness > closest) [nearest, closest] = [way, closeness];
  }
  if (nearest === velocity) return velocity;
  const signed = { vx: vx < 0 ? -nearest.vx : nearest.vx, vy: vy < 0 ? -nearest.vy : nearest.vy };
  return withSpeed(signed, speedOf(velocity));
}

/** Whether the ball came at a corner, moving toward it on both axes. */
export function isIntoCorner({ inVx, inVy, nx, ny }: Readonly<Contact>): boolean {
  return inVx * nx < 0 && inVy * ny < 0;
}

/** Off one box that has no neighbour at that spot. */
export function bounceOffBox(rules: Rules, contact: Readonly<Contact>): Velocity {
  const { inVx, inVy, nx, ny } = contact;
  if (rules.corners === 'true' || !isIntoCorner(contact)) return bounceOff(contact, nx, ny);
  return withSpeed({ vx: Math.sign(nx), vy: Math.sign(ny) }, speedOf({ vx: inVx, vy: inVy }));
}
