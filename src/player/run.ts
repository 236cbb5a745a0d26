// A session in real time: frames in, ticks and pictures out.
import type { Playable } from '../contract/game.js';
import type { Look, Surface } from '../contract/surface.js';
import { createBots } from '../session/bots.js';
import { createClock, timesOfTicks } from '../session/clock.js';
import { createSession, type Session } from '../session/session.js';

export interface Run {
  readonly session: Session;
  /** Plays the ticks that are due. Returns false, having played none, if frames had stalled. */
  frame(nowMs: number, pace?: number): boolean;
  /** Call it before any gap in frames that is meant. */
  stop(): void;
  /** `isExact` draws the last tick as it is, and not between it and the one before. */
  draw(surface: Surface, look: Look, isExact?: boolean): void;
}

/** `playTick` steps the session through the tick that ends at `timeMs`. */
export function createRun(session: Session, playTick: (timeMs: number) => void): Run {
  const clock = createClock();
  let shownAlpha = 1;
  return {
    session,
    frame(nowMs, pace = 1) {
      const frame = clock.frame(nowMs, pace);
      for (const timeMs of timesOfTicks(frame, nowMs, pace))
        if (session.status().phase !== 'over') playTick(timeMs);
      shownAlpha = frame.alpha;
      return !frame.hasStalled;
    },
    stop: () => clock.stop(),
    draw: (surface, look, isExact) =>
      session.game.draw(surface, session.state, look, isExact ? 1 : shownAlpha),
  };
}

/** Bots playing in silence, one game after another. */
export function createDemonstration(playable: Playable, newSeed: () => number): Run {
  function newGame(): Run {
    const seed = newSeed();
    const bots = createBots(playable, seed);
    const session = createSession(playable, seed);
    return createRun(session, () => session.step(bots.play(session.state)));
  }
  let run = newGame();
  return {
    get session() {
      return run.session;
    },
    frame(nowMs) {
      if (run.session.status().phase === 'over') run = newGame();
      return run.frame(nowMs);
    },
    stop: () => run.stop(),
    draw: (surface, look) => run.draw(surface, look),
  };
}
