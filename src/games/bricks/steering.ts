// The last word on which way a ball leaves: chance, least angles, and no closed orbits.
import { withLeastRise } from '../../contract/bounces.js';
import { TICKS_PER_SECOND } from '../../contract/game.js';
import { randomBetween, randomError, randomSign } from '../../contract/random.js';
import { speedOf, turned, withSpeed, type Velocity } from '../../contract/vectors.js';
import type { Contact } from '../../physics/index.js';
import { setVelocity } from './balls.js';
import { inAllowedDirection } from './bounces.js';
import type { Rules } from './rules.js';
import type { Ball, State } from './state.js';

/** A ball that has done nothing for this long may be in a closed orbit. */
const IDLE_TICKS = 5 * TICKS_PER_SECOND;
/** Each bounce of an idle ball is turned by an angle with a tangent in this range: 3° to 11°. */
const NUDGE = { least: 0.05, most: 0.2 };
/** A ball that is scattered leaves within the angle of this tangent, 70°, of straight out. */
const SCATTER_SLOPE = 2.75;

/** Every bounce but a return ends here, where flat paths and closed orbits are mended. */
export function steer(
  state: State,
  ball: Ball,
  velocity: Velocity,
  contact: Readonly<Contact>,
): void {
  const { random } = state;
  const isIdle = state.tick - ball.usefulAt > IDLE_TICKS;
  const nudged = isIdle
    ? turned(velocity, randomSign(random) * randomBetween(random, NUDGE.least, NUDGE.most))
    : velocity;
  setVelocity(state, ball, withinRules(state.setup.rules, nudged, contact.ny));
}

export function withinRules(rules: Rules, velocity: Velocity, lean: number): Velocity {
  return inAllowedDirection(rules, withLeastRise(velocity, rules.ball.leastRise, lean));
}

export function scattered({ random }: State, { nx, ny, inVx, inVy }: Readonly<Contact>): Velocity {
  const slope = SCATTER_SLOPE * randomError(random);
  return withSpeed(turned({ vx: nx, vy: ny }, slope), speedOf({ vx: inVx, vy: inVy }));
}

export function jittered(
  { setup, random }: State,
  velocity: Velocity,
  { nx, ny }: Readonly<Contact>,
): Velocity {
  const jitter = setup.rules.ball.cornerJitter;
  if (!jitter || nx === 0 || ny === 0) return velocity;
  const factor = 1 + randomSign(random) * randomBetween(random, jitter.least, jitter.most);
  return withSpeed({ vx: velocity.vx * factor, vy: velocity.vy }, speedOf(velocity));
}
