// Turns frames, which come when they please, into ticks, which are all the same length.
import { TICKS_PER_SECOND } from '../contract/game.js';

export const TICK_MS = 1000 / TICKS_PER_SECOND;
/** The most game time that one frame may make up. Past it the game slows, and does not jump. */
const MOST_CATCH_UP_MS = 100;
/** After a gap this long the player has lost the thread. */
const STALL_MS = 500;
/** Frames that fall on a tick's boundary must not miss it by rounding. */
const ROUNDING_MS = 1e-6;
/** Of a tick. A press on a boundary falls on the same side of it at any frame rate. */
const LEEWAY = 1e-3;

export interface Frame {
  /** How many ticks are due. */
  ticks: number;
  /** How far the frame is past the last of them, from 0 to 1. */
  alpha: number;
  hasStalled: boolean;
}

export interface Clock {
  /** At a `pace` under 1, ticks come more slowly. */
  frame(nowMs: number, pace?: number): Frame;
  /** Forgets the time until the next frame, as after a pause. */
  stop(): void;
}

export function createClock(): Clock {
  let lastMs: number | undefined;
  let owedMs = 0;
  return {
    frame(nowMs, pace = 1) {
      const gapMs = Math.max(0, nowMs - (lastMs ?? nowMs));
      const hasStalled = gapMs > STALL_MS;
      lastMs = nowMs;
      if (!hasStalled) owedMs += pace * Math.min(gapMs, MOST_CATCH_UP_MS);
      const ticks = Math.floor((owedMs + ROUNDING_MS) / TICK_MS);
      owedMs -= ticks * TICK_MS;
      return { ticks, alpha: Math.max(0, owedMs / TICK_MS), hasStalled };
    },
    stop() {
      lastMs = undefined;
    },
  };
}

/** When each tick of a frame ends. The last takes all that has come in, so a press shows at once. */
export function timesOfTicks({ ticks, alpha }: Frame, nowMs: number, pace: number): number[] {
  return Array.from({ length: ticks }, (_, at) => {
    const left = ticks - 1 - at;
    return left === 0 ? Infinity : nowMs - ((left + alpha - LEEWAY) * TICK_MS) / pace;
  });
}
