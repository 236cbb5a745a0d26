// A player on the keys: the paddle goes no faster for it, and it takes a moment to notice things.
import { encodeAxis, type Inputs } from '../../../contract/channels.js';
import { TICK_SECONDS, TICKS_PER_SECOND, type Bot } from '../../../contract/game.js';
import { createRandom, randomBetween } from '../../../contract/random.js';
import { clamp } from '../../../contract/vectors.js';
import { isBad, isDeadly } from '../actions.js';
import { channelNames, WAYS_OUT } from '../channels.js';
import { fallsToward } from '../drops.js';
import { activeMechanisms, type Mechanisms } from '../mechanism.js';
import { skippingOf } from '../revisions.js';
import type { Paddle, State } from '../state.js';
import { mayWarp } from '../ways-out.js';
import { crossingOf, SWING_SECONDS } from './aim.js';
import { createPlanner, type Plan } from './plan.js';

const SERVE_AFTER_TICKS = 60;
/** Room that it leaves round a deadly drop, in units and in seconds. */
const CLEARANCE = { units: 2, seconds: 0.1 };
/** How long it goes on with no brick gone before it skips: where that is free, and where not. */
const PATIENCE = { warp: 30 * TICKS_PER_SECOND, skip: 90 * TICKS_PER_SECOND };

export function createBot(seat: number, seed: number, mechanisms: Mechanisms): Bot<State> {
  const names = channelNames(seat);
  const random = createRandom(seed);
  const planAhead = createPlanner(seat, random, mechanisms);
  let serveFrom: number | undefined;
  let waited = 0;
  let progress = { level: -1, bricksLeft: 0, tick: 0 };

  function hasGivenUp(state: State): boolean {
    const { level, bricksLeft, tick } = state;
    if (level !== progress.level || bricksLeft < progress.bricksLeft)
      progress = { level, bricksLeft, tick };
    return tick - progress.tick > (mayWarp(state) ? PATIENCE.warp : PATIENCE.skip);
  }

  function play(state: State): Inputs {
    const paddle = state.paddles[seat];
    if (!paddle) return {};
    const { field } = state.setup.rules;
    const plan = planAhead(state, paddle);
    const hasBall = state.phase !== 'playing' || state.heldBalls.some((held) => held.seat === seat);
    let target: number;
    waited = hasBall ? waited + 1 : 0;
    if (state.phase === 'playing') {
      serveFrom = undefined;
      const wanted =
        chaseDrop(state, paddle, plan) ?? (plan ? placeInSwing(state, plan) : paddle.x);
      target = avoidDeadlyDrops(state, paddle, wanted);
    } else {
      target = serveFrom ??= field.width * randomBetween(random, 0.25, 0.75);
    }
    const move = encodeAxis((target - paddle.x) / (paddle.rules.speed * TICK_SECONDS));
    const active = activeMechanisms(state, mechanisms);
    const fidget = active.some((each) => each.needsMovement) && state.tick - paddle.movedAt > 8;
    const inputs: Record<string, number> = {};
    inputs[names.move] = fidget ? encodeAxis(Math.sign(field.width / 2 - paddle.x) || 1) : move;
    inputs[names.serve] = waited > SERVE_AFTER_TICKS ? waited % 2 : 0;
    if (active.some((each) => each.usesFire)) inputs[names.fire] = 1;
    if (skippingOf(state.setup.rules) && hasGivenUp(state)) inputs[WAYS_OUT.skip] = state.tick % 2;
    return inputs;
  }
  return { play };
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
    if (!fallsToward(drop, paddle) || isBad(rules, drop.powerUp)) return false;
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
    if (!fallsToward(drop, paddle) || !isDeadly(rules, drop.powerUp)) continue;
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
