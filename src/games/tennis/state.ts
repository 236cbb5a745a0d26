import type { Size, Status } from '../../contract/game.js';
import type { Random } from '../../contract/random.js';
import type { Side } from '../../contract/sides.js';
import type { Rectangle, World } from '../../physics/index.js';
import type { Setup } from './setup.js';

export interface Bat {
  body: number;
  /** Its centre. */
  y: number;
  previousY: number;
  /** The way that its keys were held on the last tick: −1, 0 or 1. */
  heldWay: number;
  /** How far it has still to go for the taps so far. */
  tapLeft: number;
  /** The way that it drifts while it waits to serve. */
  driftWay: number;
  wasServeHeld: boolean;
}

export interface State {
  setup: Setup;
  random: Random;
  world: World;
  phase: Status['phase'];
  /** The size that the players have set, and what the rally has left of it. */
  size: Size;
  court: Rectangle;
  bats: [Bat, Bat];
  /** Its number in the world, while it is in play. */
  ball: number | undefined;
  server: Side;
  /** Ticks spent waiting for this serve. */
  waited: number;
  points: [number, number];
  /** The player's returns against a machine. */
  returns: number;
  rally: number;
  longestRally: number;
}
