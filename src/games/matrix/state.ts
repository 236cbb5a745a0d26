import type { Status } from '../../contract/game.js';
import type { Random } from '../../contract/random.js';
import type { Setup } from './setup.js';

export const SIZE = 8;
export const LAST = SIZE - 1;
export const FULL_ROW = (1 << SIZE) - 1;

/** Where the LEDs stand in the field, which the pointer and the picture must agree on. */
export const PANEL = { x: 30, y: 70, pitch: 40 };
export const LED_RADIUS = 14;
export const FIELD = { width: 380, height: 420 };

/** In cells. Above the panel `y` is negative. */
export interface Ball {
  x: number;
  y: number;
  dx: number;
  dy: number;
}

export interface State {
  setup: Setup;
  random: Random;
  phase: Status['phase'];
  ball: Ball;
  /** Cells a second, and how far the ball is toward its next move. */
  speed: number;
  progress: number;
  /** The column of the paddle's middle. */
  paddle: number;
  /** The way that its keys are held, and for how many ticks. */
  heldWay: number;
  heldTicks: number;
  /** Returns made since it last moved. */
  idleReturns: number;
  wasServeHeld: boolean;
  /** Bit `x` is the dot in column `x`. */
  dots: number;
  score: number;
  lives: number;
  /** Ticks since the score began to scroll. */
  scrollTicks: number;
}

/** The centre of an LED, in field units. */
export function placeOf(column: number, row: number): [number, number] {
  return [PANEL.x + (column + 0.5) * PANEL.pitch, PANEL.y + (row + 0.5) * PANEL.pitch];
}
