import type { Status } from '../../contract/game.js';
import type { Random } from '../../contract/random.js';
import type { Rectangle, World } from '../../physics/index.js';
import type { PaddleRules } from './rules.js';
import type { Cell, Setup } from './setup.js';

/** A hit replaces the record, so that a bot's forecast can share the ones it leaves alone. */
export type Brick = Readonly<Cell & Rectangle & { body: number; hitsLeft: number }>;

export interface Ball {
  /** Its number in the world. */
  id: number;
  /** The speed modifier that its velocity has in it now. */
  pace: number;
  /** When it last did damage, or met a paddle that someone was moving. */
  usefulAt: number;
  /** The instant of its last brick bounce, in ticks, which tells one bounce from the next. */
  bouncedAt: number;
  /** The bodies that bounce has damaged, since it may be reported once for each. */
  struck: number[];
}

export interface Paddle {
  rules: PaddleRules;
  body: number;
  /** Its centre. */
  x: number;
  previousX: number;
  width: number;
  /** Where it was on each of the last few ticks, oldest first. */
  trail: number[];
  /** The last tick on which it moved. */
  movedAt: number;
  wasServeHeld: boolean;
}

/** A falling power-up. `x` and `y` are its centre. */
export interface Drop {
  powerUp: string;
  x: number;
  y: number;
  vy: number;
}

export interface Effect {
  powerUp: string;
  /** Paddle hits or ticks, as the power-up's `lasts` says. */
  left: number;
}

/** All that a new level replaces. */
export interface Board {
  /** Counted from 0. */
  level: number;
  world: World;
  columns: number;
  /** By cell, row after row. */
  bricks: (Brick | null)[];
  /** The cell of each body that is a brick, by the body's number. */
  cellOfBody: number[];
  /** How many must still go. */
  bricksLeft: number;
  paddles: Paddle[];
  /** The ball that rides a paddle before the serve is not among these. */
  balls: Ball[];
  drops: Drop[];
  effects: Effect[];
}

export interface State extends Board {
  setup: Setup;
  random: Random;
  tick: number;
  phase: Status['phase'];
  outcome: Status['outcome'];
  score: number;
  lives: number;
  /** The seat whose paddle the ball rides. */
  server: number;
  /** Whether something caught on this tick costs a life. */
  isHurt: boolean;
}
