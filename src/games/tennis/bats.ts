import { readAxis, readPosition, type Inputs } from '../../contract/channels.js';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../contract/game.js';
import { SIDES, type Side } from '../../contract/sides.js';
import { clamp } from '../../contract/vectors.js';
import {
  addBox,
  addCapsule,
  placeBody,
  readBall,
  setBodyVelocity,
  type Rectangle,
  type World,
} from '../../physics/index.js';
import { NAMES } from './channels.js';
import { batLength, type Rules } from './setup.js';
import type { Bat, State } from './state.js';

/** A tap's move takes about as long as a tap does; a key still down after it glides. */
const TAP_TICKS = 16;

export function addBat(world: World, rules: Rules, court: Rectangle, side: Side): Bat {
  const y = rules.court.centreY;
  const add = rules.bat.shape === 'capsule' ? addCapsule : addBox;
  const body = add(world, batBox(rules, court, side, y));
  return { body, y, previousY: y, heldWay: 0, tapLeft: 0, driftWay: 1, wasServeHeld: false };
}

/** The way along x that this side sends the ball. */
export function outward(side: Side): number {
  return side === 0 ? 1 : -1;
}

export function batX({ bat }: Rules, court: Rectangle, side: Side): number {
  return side === 0 ? court.x + bat.inset : court.x + court.width - bat.inset;
}

/** Where the ball's centre is when it is against the bat's face. */
export function faceX(rules: Rules, court: Rectangle, side: Side): number {
  return batX(rules, court, side) + outward(side) * (rules.bat.thickness / 2 + rules.radius);
}

export function batBox(rules: Rules, court: Rectangle, side: Side, y: number): Rectangle {
  const { thickness } = rules.bat;
  const length = batLength(rules, side);
  return {
    x: batX(rules, court, side) - thickness / 2,
    y: y - length / 2,
    width: thickness,
    height: length,
  };
}

/** Sets each bat going, so that it arrives as the ball finishes its tick. */
export function moveBats(state: State, inputs: Inputs): void {
  const { court, world } = state;
  const { rules } = state.setup;
  for (const side of SIDES) {
    const top = court.y + batLength(rules, side) / 2;
    const bottom = court.y + court.height - batLength(rules, side) / 2;
    const bat = state.bats[side];
    bat.y = bat.previousY = clamp(bat.y, top, bottom);
    if (bat.y === top || bat.y === bottom) bat.driftWay = bat.y === top ? 1 : -1;
    const wanted = rules.sides[side].isMachine ? followBall(state) : steer(state, side, inputs);
    bat.y = clamp(wanted ?? bat.y + drift(state, side), top, bottom);
    placeBody(world, bat.body, batBox(rules, court, side, bat.previousY));
    setBodyVelocity(world, bat.body, 0, (bat.y - bat.previousY) * TICKS_PER_SECOND);
  }
}

function followBall({ world, ball }: State): number | undefined {
  if (ball === undefined) return undefined;
  const { y, vy } = readBall(world, ball);
  return y + vy * TICK_SECONDS;
}

/** Where the player wants the bat, or `undefined` if they leave it alone. */
function steer(state: State, side: Side, inputs: Inputs): number | undefined {
  const bat = state.bats[side];
  const { tap, speed } = state.setup.rules.bat;
  const axis = readAxis(inputs, NAMES[side].move);
  // Only a key, which is all or nothing, taps.
  const way = Math.trunc(axis);
  if (way !== 0 && way !== bat.heldWay) {
    bat.tapLeft = way * (tap + Math.max(0, way * bat.tapLeft));
  }
  bat.heldWay = way;
  const position = readPosition(inputs, NAMES[side].point);
  if (position !== undefined) {
    bat.tapLeft = 0;
    return position;
  }
  if (bat.tapLeft === 0) return axis === 0 ? undefined : bat.y + axis * speed * TICK_SECONDS;
  // Quick taps add up, and the bat hurries to keep up with them.
  const stride = Math.max(tap, Math.abs(bat.tapLeft)) / TAP_TICKS;
  const travel = clamp(bat.tapLeft, -stride, stride);
  bat.tapLeft -= travel;
  return bat.y + travel;
}

function drift({ setup, phase, server, bats }: State, side: Side): number {
  const { serve } = setup.rules;
  const drifts = serve.kind === 'fromBat' && phase === 'serving' && side === server;
  return drifts ? bats[side].driftWay * serve.drift * TICK_SECONDS : 0;
}
