// How a bot chooses to meet the ball: the return that does the most damage, and keeps it alive.
import { randomBetween, type Random } from '../../../contract/random.js';
import { clamp } from '../../../contract/vectors.js';
import { launchBall, takeBall } from '../balls.js';
import { returnVelocity } from '../bounces.js';
import { isDeadly } from '../actions.js';
import { fallsToward } from '../drops.js';
import { forecast, type Arrival, type Forecast } from './forecast.js';
import { outward } from '../paddles.js';
import type { Rules } from '../rules.js';
import type { Drop, Paddle } from '../state.js';

const SHOTS_TRIED = 7;
/** How near the paddle's end it dares to take the ball, in half widths. */
const WIDEST_OFFSET = 0.9;
const DEADLY = 1000;
/** How long before a return the paddle starts its swing. */
export const SWING_SECONDS = 0.05;

/** When a drop crosses the paddle's line, and how far from it the paddle's centre can catch it. */
export interface Crossing {
  x: number;
  reach: number;
  from: number;
  until: number;
}

export function crossingOf(rules: Rules, paddle: Paddle, drop: Drop, seconds = 0): Crossing {
  const { face, thickness } = paddle.rules;
  const speed = Math.abs(drop.vy);
  const distance = (face - drop.y) * Math.sign(drop.vy) - rules.drops.height / 2;
  const from = seconds + distance / speed;
  const until = from + (rules.drops.height + thickness) / speed;
  return { x: drop.x, reach: (rules.drops.width + paddle.width) / 2, from, until };
}

/** Where the paddle is as it meets the ball, and how fast it is moving then. */
export interface Stroke {
  stand: number;
  vx: number;
}

export function chooseStroke(
  seen: Forecast,
  arrival: Arrival,
  paddle: Paddle,
  random: Random,
): Stroke {
  const { court, return: rule } = seen.state.setup.rules;
  const halfWidth = paddle.width / 2;
  const inCourt = (x: number): number =>
    clamp(x, court.x + halfWidth, court.x + court.width - halfWidth);
  // A round end is lower than the face, and the ball goes on a little before it is met.
  const widest =
    WIDEST_OFFSET - (paddle.rules.shape === 'capsule' ? paddle.rules.thickness / paddle.width : 0);
  const reach = paddle.rules.speed * arrival.seconds;
  let best = { stand: arrival.x, vx: 0, worth: -Infinity };
  for (let shot = 0; shot < SHOTS_TRIED; shot++) {
    const spread = (2 * randomBetween(random, shot, shot + 1)) / SHOTS_TRIED - 1;
    const vx =
      rule.kind === 'spin' ? spread * Math.min(paddle.rules.speed, rule.mostPaddleSpeed) : 0;
    const stand =
      rule.kind === 'spin'
        ? inCourt(inCourt(arrival.x - vx * SWING_SECONDS) + vx * SWING_SECONDS)
        : inCourt(arrival.x - spread * widest * halfWidth);
    if (vx !== 0 && Math.abs(stand - arrival.x) > WIDEST_OFFSET * halfWidth) continue;
    const shortfall = Math.max(0, Math.abs(stand - paddle.x) - reach);
    const worth =
      worthOfShot(seen, arrival, paddle, { stand, vx }, random) -
      shortfall -
      DEADLY * danger(seen, paddle, stand, arrival.seconds, 0);
    if (worth > best.worth) best = { stand, vx, worth };
  }
  return best;
}

function worthOfShot(
  seen: Forecast,
  arrival: Arrival,
  paddle: Paddle,
  { stand, vx }: Stroke,
  random: Random,
): number {
  const { rules } = seen.state.setup;
  const offset = (arrival.x - stand) / (paddle.width / 2);
  const meeting = { incoming: arrival, offset, paddleVx: vx, outward: outward(paddle.rules) };
  const shot = forecast(seen.state, paddle, random, seen.mechanisms, (state) => {
    for (const ball of state.balls) takeBall(state, ball);
    state.drops = [];
    launchBall(state, arrival, returnVelocity(rules, meeting));
  });
  const [next] = shot.arrivals;
  if (!next) return shot.hits / (seen.state.paddles.length > 1 ? 2 : 1);
  const risk =
    danger(shot, paddle, next.x, next.seconds, paddle.width / 3) +
    danger(seen, paddle, next.x, arrival.seconds + next.seconds, paddle.width / 3);
  return shot.hits / next.seconds - (DEADLY / 2) * risk;
}

/** How many deadly drops would catch a paddle that must be within `leeway` of `x` just then. */
function danger(
  seen: Forecast,
  paddle: Paddle,
  x: number,
  seconds: number,
  leeway: number,
): number {
  const { rules } = seen.state.setup;
  return seen.state.drops.filter((drop, index) => {
    if (!isDeadly(rules, drop.powerUp) || !fallsToward(drop, paddle)) return false;
    const crossing = crossingOf(rules, paddle, drop, seen.dropSeconds[index]);
    const spare = Math.max(0, crossing.from - seconds, seconds - crossing.until);
    const escape = leeway + (spare * paddle.rules.speed) / 2;
    return Math.abs(x - crossing.x) + escape < crossing.reach + 1;
  }).length;
}
