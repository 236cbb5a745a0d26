// What the rules make of each contact that the physics reports.
import { bounceOff, withLeastRun } from '../../contract/bounces.js';
import type { Emit } from '../../contract/game.js';
import { randomInteger, randomSign } from '../../contract/random.js';
import { SIDES, type Side } from '../../contract/sides.js';
import { clamp, speedOf, type Velocity } from '../../contract/vectors.js';
import { readBody, setBallVelocity, type Contact } from '../../physics/index.js';
import { batX, outward } from './bats.js';
import { batLength } from './setup.js';
import type { State } from './state.js';

/** The least share of its speed that a ball keeps along the court, whatever it clips. */
const LEAST_RUN = 0.3;
const HIT_EVENTS = ['left-hit', 'right-hit'] as const;

export function handleContact(state: State, contact: Readonly<Contact>, emit: Emit): void {
  const { rules } = state.setup;
  const { ball, body, x, y, inVx, nx, ny } = contact;
  const side = SIDES.find((candidate) => state.bats[candidate].body === body);
  if (side === undefined) {
    emit('wall', x, y);
    return;
  }
  const isComing = inVx * outward(side) < 0;
  const isInFront = (x - batX(rules, state.court, side)) * outward(side) > 0;
  if (isComing) emit(HIT_EVENTS[side], x, y);
  // Past the bat's middle it is too late to return, and the bat's speed must not become the ball's.
  const { vx, vy } =
    isComing && isInFront
      ? makeReturn(state, side, contact)
      : withLeastRun(bounceOff(contact, nx, ny), LEAST_RUN, inVx);
  setBallVelocity(state.world, ball, vx, vy);
}

function makeReturn(state: State, side: Side, contact: Readonly<Contact>): Velocity {
  state.longestRally = Math.max(state.longestRally, ++state.rally);
  if (side === 1) state.returns++;
  const { vx, vy } = returnVelocity(state, side, contact);
  return { vx: outward(side) * vx, vy };
}

/** Its vx is positive. */
function returnVelocity(
  state: State,
  side: Side,
  { body, y, inVx, inVy }: Readonly<Contact>,
): Velocity {
  const { sides, radius } = state.setup.rules;
  const half = batLength(state.setup.rules, side) / 2;
  const rule = sides[side].return;
  const offset = y - readBody(state.world, body).y - half;
  switch (rule.kind) {
    case 'mirror':
      return { vx: Math.abs(inVx), vy: inVy };
    case 'random': {
      const k = randomInteger(state.random, rule.least, Math.max(rule.least, rule.most));
      return { vx: rule.unit * k, vy: randomSign(state.random) * rule.unit * (rule.sum - k) };
    }
    case 'offset': {
      const vy = rule.gain * clamp(offset, -rule.mostOffset, rule.mostOffset);
      return { vx: Math.max(rule.leastVx, rule.sum - Math.abs(vy)), vy };
    }
    case 'steer': {
      const speed = speedOf({ vx: inVx, vy: inVy });
      const rise = rule.mostRise * clamp(offset / (half + radius), -1, 1);
      return { vx: speed * Math.sqrt(1 - rise * rise), vy: speed * rise };
    }
  }
}
