// Bots playing in silence, one game after another.
import type { Playable } from '../../contract/game.js';
import { createBots } from '../../session/bots.js';
import { createClock } from '../../session/clock.js';
import { createSession, type Session } from '../../session/session.js';
import type { TickSource } from './tick-source.js';

export function createDemo(playable: Playable, newSeed: () => number): TickSource {
  const clock = createClock();
  let { session, step } = newGame();
  let alpha = 1;

  function newGame(): { session: Session; step: () => void } {
    const seed = newSeed();
    const bots = createBots(playable, seed);
    const begun = createSession(playable, seed);
    return { session: begun, step: () => begun.step(bots.play(begun.state)) };
  }

  const isOver = (): boolean => session.status().phase === 'over';
  return {
    kind: 'demo',
    isSilent: true,
    get session() {
      return session;
    },
    get alpha() {
      return alpha;
    },
    advance(nowMs, pace) {
      if (isOver()) ({ session, step } = newGame());
      const frame = clock.frame(nowMs, pace);
      for (let left = frame.ticks; left > 0 && !isOver(); left--) step();
      alpha = frame.alpha;
      return [];
    },
  };
}
