import type { Status } from '../../contract/game.js';
import type { Side } from '../../contract/sides.js';
import type { Velocity } from '../../contract/vectors.js';
import type { Point, World } from '../../physics/index.js';
import type { Setup } from './setup.js';

export interface Ship extends Point {
  side: Side;
  isAlive: boolean;
  /** A unit vector: the way it last went, or is being aimed. */
  heading: Velocity;
}

export interface Stroke {
  side: Side;
  from: Point;
  to: Point;
}

export interface Move {
  kind: 'move';
  /** The mover is its one ball. */
  world: World;
  /** Which ship each of the world's bodies is, if it is one. */
  shipOfBody: Record<number, number>;
  stationBody: number;
  from: Point;
  distanceLeft: number;
}

/** How far a turn has got. A flick may come in any phase but the last; keys go through them all. */
export type TurnPhase =
  { kind: 'pick' } | { kind: 'aim' } | { kind: 'strength'; ticks: number } | Move;

export interface State {
  setup: Setup;
  phase: Status['phase'];
  ships: Ship[];
  asteroids: Point[];
  strokes: Stroke[];
  turn: Side;
  /** The ship, of all of them, that a flick will move. */
  picked: number;
  /** Whether the player has pressed on it this turn. Until then, a stray swipe moves nothing. */
  isArmed: boolean;
  turnPhase: TurnPhase;
  /** Who is to miss their next turn, and who has just missed one. */
  skips: [boolean, boolean];
  skipped: Side | undefined;
  winner: Side | undefined;
  /** The keys as they were on the last tick, and for how many ticks the turning one has been so. */
  held: { way: number; ticks: number; select: boolean; back: boolean };
}

export function pickedShip({ ships, picked }: State): Ship {
  const ship = ships[picked];
  if (!ship) throw new RangeError(`there is no ship ${picked}`);
  return ship;
}

export function shipsLeft({ ships }: Pick<State, 'ships'>, side: Side): number {
  return ships.reduce((count, ship) => count + Number(ship.isAlive && ship.side === side), 0);
}
