// From a player's inputs to the start of a move.
import { isHeld, readAxis, readDial, readPosition, type Inputs } from '../../contract/channels.js';
import { distanceBetween, speedOf, turned, type Velocity } from '../../contract/vectors.js';
import type { Point } from '../../physics/index.js';
import { NAMES } from './channels.js';
import { beginMove } from './move.js';
import { SHIP_RADIUS } from './setup.js';
import { pickedShip, type State } from './state.js';

/** A finger is blunt, so a press this near a ship picks it. */
const PICK_DISTANCE = 3 * SHIP_RADIUS;
/** The strength swings from least to most and back, taking this many ticks each way. */
const STRENGTH = { least: 30, most: 560, ticks: 110 };
/** The tangent of a tick's turn starts small, for fine aim, and grows as the key is held. */
const AIM_SLOPE = { least: 0.003, most: 0.025, perTick: 0.0005 };

/** The tangent of a sixteenth of a turn. */
const SIXTEENTH = Math.sqrt(2) - 1;

export function takeInputs(state: State, inputs: Inputs): void {
  const names = NAMES[state.turn];
  const x = readPosition(inputs, names.pressX);
  const y = readPosition(inputs, names.pressY);
  if (x !== undefined && y !== undefined) pickNear(state, { x, y });
  const flick = { vx: inputs[names.flickX] ?? 0, vy: inputs[names.flickY] ?? 0 };
  if (state.isArmed && (flick.vx !== 0 || flick.vy !== 0))
    launch(state, flick, (state.setup.reach * speedOf(flick)) / 1000);
  else takeKeys(state, inputs);
}

/** Keys are noted on every tick, so that one held through a move starts nothing after it. */
export function noteKeys(state: State, inputs: Inputs): void {
  const names = NAMES[state.turn];
  const way = readAxis(inputs, names.turn);
  const ticks = way === state.held.way ? state.held.ticks + 1 : 0;
  state.held = {
    way,
    ticks,
    select: isHeld(inputs, names.select),
    back: isHeld(inputs, names.back),
  };
}

export function strengthAt(ticks: number): number {
  const share = 1 - Math.abs(((ticks / STRENGTH.ticks) % 2) - 1);
  return STRENGTH.least + share * (STRENGTH.most - STRENGTH.least);
}

/** Picks the player's next living ship, one way or the other. */
export function pickNext(state: State, way: number): void {
  const count = state.ships.length;
  for (let tried = 0; tried < count; tried++) {
    state.picked = (state.picked + way + count) % count;
    const { isAlive, side } = pickedShip(state);
    if (isAlive && side === state.turn) return;
  }
}

function pickNear(state: State, place: Point): void {
  let nearest = PICK_DISTANCE;
  state.ships.forEach((ship, index) => {
    const distance = distanceBetween(ship, place);
    if (!ship.isAlive || ship.side !== state.turn || distance >= nearest) return;
    nearest = distance;
    state.picked = index;
    state.isArmed = true;
  });
  state.turnPhase = { kind: 'pick' };
  state.phase = 'playing';
}

function pickByDial(state: State, share: number): void {
  const own = state.ships.filter(({ isAlive, side }) => isAlive && side === state.turn);
  const ship = own[Math.min(own.length - 1, Math.floor(share * own.length))];
  if (ship) state.picked = state.ships.indexOf(ship);
}

/** A knob's sweep is one clockwise turn that is straight up at its middle, made in eighths. */
function headingAt(share: number): Velocity {
  let heading = { vx: 0, vy: -1 };
  for (let eighth = 0; eighth < 8; eighth++) heading = turned(heading, (2 * share - 1) * SIXTEENTH);
  return heading;
}

function takeKeys(state: State, inputs: Inputs): void {
  const { turnPhase, held } = state;
  const names = NAMES[state.turn];
  const way = readAxis(inputs, names.turn);
  const selects = isHeld(inputs, names.select) && !held.select;
  const backs = isHeld(inputs, names.back) && !held.back;
  const dial = readDial(inputs, names.dial);
  const ship = pickedShip(state);
  if (selects) state.phase = 'playing';
  switch (turnPhase.kind) {
    case 'pick':
      if (way !== 0 && Math.sign(way) !== Math.sign(held.way)) pickNext(state, Math.sign(way));
      if (dial !== undefined) pickByDial(state, dial);
      if (selects) state.turnPhase = { kind: 'aim' };
      return;
    case 'aim': {
      const ticks = way === held.way ? held.ticks + 1 : 0;
      const slope = Math.min(AIM_SLOPE.most, AIM_SLOPE.least + AIM_SLOPE.perTick * ticks);
      if (way !== 0) ship.heading = turned(ship.heading, way * slope);
      if (dial !== undefined) ship.heading = headingAt(dial);
      if (selects) state.turnPhase = { kind: 'strength', ticks: 0 };
      else if (backs) state.turnPhase = { kind: 'pick' };
      return;
    }
    case 'strength':
      if (selects) launch(state, ship.heading, strengthAt(turnPhase.ticks));
      else if (backs) state.turnPhase = { kind: 'aim' };
      else turnPhase.ticks++;
      return;
    case 'move':
      return;
  }
}

function launch(state: State, way: Velocity, distance: number): void {
  state.phase = 'playing';
  state.turnPhase = beginMove(state, way, distance);
}
