// Play with one switch: the paddle keeps moving, and each press turns it round, and serves.
import type { Controls } from '../input/controls.js';

/** Of the paddle's full speed. */
const SPEED = 0.55;
/** Where a game aims, a dial sweeps by itself, there and back in this time. */
const SWEEP_MS = 14_000;

export interface OneSwitch {
  press(nowMs: number): void;
  frame(nowMs: number): void;
}

export function createOneSwitch(controls: Controls): OneSwitch {
  const aims = controls.channels.some(({ kind }) => kind === 'dial');
  const controller = controls.controller(0);
  let way = 1;
  return {
    press(nowMs) {
      way = -way;
      controller.tap('select', nowMs);
    },
    frame(nowMs) {
      if (aims) controller.turnKnob(Math.abs((((2 * nowMs) / SWEEP_MS) % 2) - 1));
      else controller.tilt(way * SPEED, way * SPEED);
    },
  };
}
