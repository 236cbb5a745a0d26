// A player on the keys: the paddle goes no faster for it, and it takes a moment to notice things.
import { encodeAxis, type Inputs } from '../../contract/channels.js';
import { TICK_SECONDS, TICKS_PER_SECOND, type Bot } from '../../contract/game.js';
import { createRandom, randomBetween, type Random } from '../../contract/random.js';
import { clamp } from '../../contract/vectors.js';
import { chooseStroke, crossingOf, SWING_SECONDS, type Stroke } from './aim.js';
import { channelNames } from './channels.js';
import { isDeadly } from './drops.js';
import { forecast } from './forecast.js';
import type { Paddle, State } from './state.js';

/** It looks at the field this often: five times a second. */
const GLANCE_TICKS = 24;
const SERVE_AFTER_TICKS = 60;
/** Room that it leaves round a deadly drop, in units and in seconds. */
const CLEARANCE = { units: 2, seconds: 0.1 };

interface Plan extends Stroke {
  /** Where and when the ball will come. */
  x: number;
  tick: number;
}

export function createBot(seat: number, seed: number): Bot<State> {
  const names = channelNames(seat);
  const random = createRandom(seed);
  let plan: Plan | undefined;
  let serveFrom: number | undefined;
  let waited = 0;

  function play(state: State): Inputs {
    const paddle = state.paddles[seat];
    if (!paddle) return {};
    let target: number;
    if (state.phase === 'playing') {
      waited = 0;
      serveFrom = undefined;
      if (state.tick % GLANCE_TICKS === 0) plan = makePlan(state, paddle, plan, random);
      target = avoidDeadlyDrops(
        state,
        paddle,
        chaseDrop(state, paddle, plan) ?? (plan ? placeInSwing(state, plan) : paddle.x),
      );
    } else {
      waited++;
      plan = undefined;
      target = serveFrom ??= state.setup.rules.field.width * randomBetween(random, 0.25, 0.75);
    }
    return {
      [names.move]: encodeAxis((target - paddle.x) / (paddle.rules.speed * TICK_SECONDS)),
      [names.serve]: waited > SERVE_AFTER_TICKS ? waited % 2 : 0,
    };
  }
  return { play };
}

/** Goes for the first ball that it can reach, and keeps to its plan while that ball does. */
function makePlan(
  state: State,
  paddle: Paddle,
  old: Plan | undefined,
  random: Random,
): Plan | undefined {
  const seen = forecast(state, paddle, random);
  const arrival =
    seen.arrivals.find(
      ({ x, seconds }) => Math.abs(x - paddle.x) < paddle.width / 2 + paddle.rules.speed * seconds,
    ) ?? seen.arrivals[0];
  if (!arrival) return undefined;
  const tick = state.tick + arrival.seconds * TICKS_PER_SECOND;
  if (old && Math.abs(old.x - arrival.x) < 1 && Math.abs(old.tick - tick) < 1) return old;
  return { ...chooseStroke(seen, arrival, paddle, random), x: arrival.x, tick };
}

/** It waits at the start of its swing, and passes through `stand` as the ball comes. */
function placeInSwing(state: State, { stand, vx, tick }: Plan): number {
  const secondsLeft = (tick - state.tick - 1) * TICK_SECONDS;
  return stand - vx * clamp(secondsLeft, -TICK_SECONDS, SWING_SECONDS);
}

/** Where to stand for a power-up, if there is time to catch one and get back for the ball. */
function chaseDrop(state: State, paddle: Paddle, plan: Plan | undefined): number | undefined {
  const { rules } = state.setup;
  const { speed } = paddle.rules;
  return state.drops.find((drop) => {
    if (isDeadly(rules, drop.powerUp)) return false;
    if (!plan) return true;
    const caught = Math.max(
      crossingOf(rules, paddle, drop).from,
      Math.abs(drop.x - paddle.x) / speed,
    );
    const back = caught + Math.abs(plan.stand - drop.x) / speed + CLEARANCE.seconds;
    return back < (plan.tick - state.tick) * TICK_SECONDS;
  })?.x;
}

function avoidDeadlyDrops(state: State, paddle: Paddle, wanted: number): number {
  const { rules } = state.setup;
  const { court } = rules;
  let target = wanted;
  for (const drop of state.drops) {
    if (!isDeadly(rules, drop.powerUp)) continue;
    const { x, reach, from } = crossingOf(rules, paddle, drop);
    const gap = reach + CLEARANCE.units;
    const secondsTo = (edge: number): number => Math.abs(edge - paddle.x) / paddle.rules.speed;
    const hasRoom = (side: number): boolean =>
      Math.abs(x + side * gap - court.x - court.width / 2) <= (court.width - paddle.width) / 2;
    let side = Math.sign(target - x) || 1;
    const isOnSide = (paddle.x - x) * side >= reach;
    if (!hasRoom(side) || (!isOnSide && secondsTo(x + side * gap) > from)) side = -side;
    const edge = x + side * gap;
    const secondsNeeded = Math.max(secondsTo(edge), Math.abs(edge - target) / paddle.rules.speed);
    if (from > secondsNeeded + CLEARANCE.seconds) continue;
    if ((target - edge) * side < 0) target = edge;
  }
  return target;
}
