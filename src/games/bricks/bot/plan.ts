// Where a bot means to meet the next ball.
import { TICKS_PER_SECOND } from '../../../contract/game.js';
import { randomBetween, randomError, type Random } from '../../../contract/random.js';
import type { Occupant } from '../../../contract/seats.js';
import { speedOf } from '../../../contract/vectors.js';
import { readBall } from '../../../physics/index.js';
import type { Mechanisms } from '../mechanism.js';
import type { Paddle, State } from '../state.js';
import { chooseStroke, type Stroke } from './aim.js';
import { forecast, type Arrival, type Forecast } from './forecast.js';

/** It looks at the field this often: five times a second. */
const GLANCE_TICKS = 24;

/**
 * The weaker bots play as people do: they see where a ball is going only once it is clear of the
 * bricks, take `lateTicks` to act on it, and misjudge by up to `error` seconds of its flight.
 */
const FAILINGS: Partial<Record<Occupant, { lateTicks: number; error: number }>> = {
  easy: { lateTicks: 22, error: 0.13 },
  medium: { lateTicks: 14, error: 0.09 },
};

export interface Plan extends Stroke {
  /** Where and when the ball will come. */
  x: number;
  tick: number;
}

export function createPlanner(
  seat: number,
  random: Random,
  mechanisms: Mechanisms,
): (state: State, paddle: Paddle) => Plan | undefined {
  let plan: Plan | undefined;
  let next: { plan: Plan | undefined; tick: number } | undefined;

  return (state, paddle) => {
    if (state.phase !== 'playing') return (plan = next = undefined);
    if (state.tick % GLANCE_TICKS === 0) {
      const failing = FAILINGS[state.setup.seats?.[seat] ?? 'person'];
      const tick = state.tick + (failing?.lateTicks ?? 0);
      const seen = forecast(state, paddle, random, mechanisms);
      next = { plan: makePlan(state, seen, paddle, plan, random, failing?.error), tick };
    }
    if (next && state.tick >= next.tick) [plan, next] = [next.plan, undefined];
    return plan;
  };
}

/** Goes for the first ball that it can reach, and keeps to its plan while that ball does. */
function makePlan(
  state: State,
  seen: Forecast,
  paddle: Paddle,
  old: Plan | undefined,
  random: Random,
  error: number | undefined,
): Plan | undefined {
  const arrival =
    seen.arrivals.find(
      ({ x, seconds }) => Math.abs(x - paddle.x) < paddle.width / 2 + paddle.rules.speed * seconds,
    ) ?? seen.arrivals[0];
  if (!arrival || (error !== undefined && !arrival.isClear)) return shadowBall(state, arrival);
  const { x, seconds } = arrival;
  const tick = state.tick + seconds * TICKS_PER_SECOND;
  // A ramp brings the same ball to the same place a little sooner.
  if (old && Math.abs(old.x - x) < 1 && Math.abs(old.tick - tick) < 3) return old;
  if (error !== undefined) {
    const miss = error * speedOf(arrival) * randomError(random);
    const stand = x + miss + (paddle.width * randomBetween(random, -1, 1)) / 5;
    return { stand, vx: 0, x, tick };
  }
  // Choosing a shot takes long, and is wasted on a ball that may come elsewhere.
  if (!arrival.isSure) return { stand: x, vx: 0, x: NaN, tick };
  return { ...chooseStroke(seen, arrival, paddle, random), x, tick };
}

/** With nothing to go on, it waits halfway between the ball and the middle. */
function shadowBall(state: State, arrival: Arrival | undefined): Plan | undefined {
  const [ball] = state.balls;
  if (!ball) return undefined;
  const stand = (readBall(state.world, ball.id).x + state.setup.rules.field.width / 2) / 2;
  return { stand, vx: 0, x: NaN, tick: state.tick + (arrival?.seconds ?? 1) * TICKS_PER_SECOND };
}
