import type { Status } from '../../contract/game.js';
import type { Random } from '../../contract/random.js';
import type { Velocity } from '../../contract/vectors.js';
import type { Point, Rectangle, World } from '../../physics/index.js';
import type { Power, PowerUp } from './rows.js';
import type { PaddleRules } from './rules.js';
import type { Cell, Place, Setup } from './setup.js';

export type Tally = NonNullable<Status['tally']>;

/** A change replaces the record. A bot's forecast shares the others, and the picture is cached by them. */
export interface Brick extends Readonly<Place & Rectangle> {
  readonly brick: string;
  readonly drop?: string | undefined;
  readonly isGrown?: boolean;
  readonly body: number;
  readonly hitsLeft: number;
  /** The tick on which it next regains a hit. */
  readonly healsAt: number | undefined;
}

export interface Ball {
  /** Its number in the world. */
  id: number;
  /** The speed modifier that its velocity has in it now. */
  pace: number;
  /** When it last did damage, or met a paddle that someone was moving. */
  usefulAt: number;
  /** When it last met any paddle, or a brick that it can damage. */
  touchedAt: number;
  passesPaddle: boolean;
  /** The instant of its last brick bounce, in ticks, which tells one bounce from the next. */
  bouncedAt: number;
  /** The bodies that bounce has damaged, since it may be reported once for each. */
  struck: number[];
}

/** A ball on a paddle, or on its way back to one. */
export interface HeldBall {
  seat: number;
  /** From the paddle's centre, in half widths. */
  offset: number;
  /** How it will leave. One that was called home is served afresh. */
  velocity?: Velocity;
  /** The kind of power that holds it, at whose end it leaves by itself. */
  heldBy?: string;
  homing?: Point | undefined;
}

export interface Paddle {
  rules: PaddleRules;
  body: number;
  /** Its centre. */
  x: number;
  previousX: number;
  width: number;
  /** Its width before the power-ups that last. */
  ownWidth: number;
  /** Where it was on each of the last few ticks, oldest first. */
  trail: number[];
  /** The last tick on which it moved. */
  movedAt: number;
  wasServeHeld: boolean;
  /** The tick from which each of its guns can fire again, by the power's name. */
  loadedAt: Readonly<Record<string, number>>;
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
  /** Its mechanism's own numbers, such as a count of hits. They are hashed. */
  memory?: number[];
}

export interface ActivePower<Own extends Power = Power> {
  power: Own;
  effect: Effect;
  /** Its power-up's id, and then its place in a stack of them. */
  name: string;
}

/** What the active power-ups multiply each figure by. */
export type Figures = Readonly<Record<keyof PowerUp['modifiers'], number>>;

export interface Flash extends Point {
  kind: 'blast' | 'bolt';
  tick: number;
}

/** All that a new level replaces. */
export interface LevelState {
  /** Counted from 0. */
  level: number;
  world: World;
  columns: number;
  rows: number;
  /** By cell, row after row. */
  bricks: (Brick | null)[];
  /** The cell of each body that is a brick, by the body's number. */
  cellOfBody: number[];
  /** Power-ups in empty cells. */
  buried: readonly Cell[];
  /** How many must still go; and how many did and do, of those that were there at the start. */
  bricksLeft: number;
  originals: number;
  originalsLeft: number;
  nextHealAt: number | undefined;
  /** Explosions to come, and those just past. */
  fuses: (Place & Point & { tick: number })[];
  flashes: Flash[];
  paddles: Paddle[];
  /** The ball that rides a paddle before the serve is not among these. */
  balls: Ball[];
  heldBalls: HeldBall[];
  /** Their numbers in the world. */
  shots: number[];
  drops: Drop[];
  /** In the order of catching. `setEffects` changes it, and works out the next two from it. */
  effects: readonly Effect[];
  figures: Figures;
  /** By the alphabet of their kinds, and then in the order of catching. */
  powers: readonly ActivePower[];
  lastCatch: (Point & { powerUp: string; tick: number }) | undefined;
  floor: { boxes: Rectangle[]; bodies: number[]; ticksLeft: number } | undefined;
  /** Of every ball, where the rules have a ramp. */
  speed: number | undefined;
  /** Ticks with a ball in play; and that count at this life's serve, and at the last break. */
  playTicks: number;
  servedAt: number;
  brokeAt: number;
  /** Bricks broken since the last return. */
  combo: number;
  livesLost: number;
  /** The cell under the cursor, while the player chooses a brick to remove. */
  picked: number | undefined;
  /** After that choice a rally waits for a press, so that a pointer can go back to the ball. */
  isHeldUp: boolean;
  /** How many of the bricks that have to go were taken by that choice. */
  removed: number;
  exit: 'warped' | 'skipped' | undefined;
}

export interface State extends LevelState {
  setup: Setup;
  random: Random;
  tick: number;
  phase: Status['phase'];
  outcome: Status['outcome'];
  tally: Tally;
  score: number;
  lives: number;
  /** The seat whose paddle the ball rides. */
  server: number;
  /** Whether something caught on this tick costs a life. */
  isHurt: boolean;
  /** The keys of the ways out, as they were on the last tick. */
  held: { skip: boolean; remove: boolean; serve: boolean; way: number; ticks: number };
}
