// Play with one switch: the paddle keeps moving, and each press turns it round, and serves.
import type { Controls } from '../input/controls.js';
import { PAD } from '../input/pad.js';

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
  let way = 1;
  return {
    press(nowMs) {
      way = -way;
      for (const isDown of [true, false]) controls.key(PAD.select, isDown, nowMs);
    },
    frame(nowMs) {
      if (aims) controls.turnKnob(0, Math.abs((((2 * nowMs) / SWEEP_MS) % 2) - 1));
      else controls.tilt(0, way * SPEED, way * SPEED);
    },
  };
}
