// One ship's move. The engine sweeps it along its segment, so what it meets first counts first.
import type { Emit } from '../../contract/game.js';
import { otherSide } from '../../contract/sides.js';
import { scaled, withSpeed, type Velocity } from '../../contract/vectors.js';
import {
  addBall,
  addDisc,
  advance,
  createWorld,
  readBall,
  removeBody,
  setBallVelocity,
  WALL,
  type Contact,
} from '../../physics/index.js';
import { ASTEROID_RADIUS, PAPER, SHIP_RADIUS, STATION } from './setup.js';
import { pickedShip, shipsLeft, type Move, type State } from './state.js';

/** How fast the pencil crosses the paper. It has no bearing on where the ship ends. */
const PENCIL_SPEED = 900;
export const MOVER = 0;

export function beginMove(state: State, way: Velocity, distance: number): Move {
  pickedShip(state).heading = withSpeed(way, 1);
  return layMove(state, distance);
}

/** The sheet as the picked ship meets it. With no distance to go, the ship stands still. */
export function layMove(state: State, distance: number): Move {
  const mover = pickedShip(state);
  const world = createWorld(PAPER);
  const shipOfBody: Move['shipOfBody'] = {};
  state.ships.forEach((ship, index) => {
    if (ship.isAlive && ship !== mover)
      shipOfBody[addDisc(world, { x: ship.x, y: ship.y, radius: SHIP_RADIUS })] = index;
  });
  for (const { x, y } of state.asteroids) addDisc(world, { x, y, radius: ASTEROID_RADIUS });
  const stationBody = addDisc(world, STATION);
  const from = { x: mover.x, y: mover.y };
  addBall(world, {
    ...from,
    radius: SHIP_RADIUS,
    ...scaled(mover.heading, distance > 0 ? PENCIL_SPEED : 0),
  });
  return { kind: 'move', world, shipOfBody, stationBody, from, distanceLeft: distance };
}

/** Goes on for `seconds`, or to the move's end. It has ended when no distance is left. */
export function continueMove(state: State, move: Move, seconds: number, emit: Emit): void {
  const distance = Math.min(move.distanceLeft, PENCIL_SPEED * seconds);
  move.distanceLeft -= distance;
  let hasStopped = false;
  advance(move.world, distance / PENCIL_SPEED, (contact) => {
    hasStopped = !meet(state, move, contact, emit) || hasStopped;
    if (hasStopped) move.distanceLeft = 0;
    setBallVelocity(
      move.world,
      MOVER,
      hasStopped ? 0 : contact.inVx,
      hasStopped ? 0 : contact.inVy,
    );
  });
  const { x, y } = readBall(move.world, MOVER);
  Object.assign(pickedShip(state), { x, y });
}

/** Returns whether the mover goes on. */
function meet(state: State, move: Move, { body, x, y }: Readonly<Contact>, emit: Emit): boolean {
  const mover = pickedShip(state);
  const victim = state.ships[move.shipOfBody[body] ?? -1];
  if (victim) {
    victim.isAlive = false;
    removeBody(move.world, body);
    emit('ship-destroyed', victim.x, victim.y);
    // Sinking the last foe wins there and then, whatever lies further along the stroke.
    return shipsLeft(state, otherSide(mover.side)) > 0;
  }
  if (body === move.stationBody) {
    mover.isAlive = false;
    emit('ship-destroyed', x, y);
  } else if (body > WALL.bottom) {
    state.skips[mover.side] = true;
    emit('asteroid', x, y);
  } else {
    emit('edge', x, y);
  }
  return false;
}
