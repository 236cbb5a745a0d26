import { TICKS_PER_SECOND, type Playable } from '../contract/game.js';
import { createBots } from './bots.js';
import { hashState } from './hash.js';
import { createSession } from './session.js';

export interface Result {
  outcome: 'won' | 'lost' | 'unfinished';
  ticks: number;
  score: number;
  hash: string;
}

/** Has bots play until the game ends, or for `seconds` of game time. */
export function simulate(playable: Playable, seed: number, seconds: number): Result {
  const session = createSession(playable, seed);
  const bots = createBots(playable, seed);
  const lastTick = Math.round(seconds * TICKS_PER_SECOND);
  while (session.tick < lastTick && session.status().phase !== 'over') {
    session.step(bots.play(session.state));
  }
  const { outcome = 'unfinished', scores } = session.status();
  const hash = hashState(session.game, session.state);
  return { outcome, ticks: session.tick, score: scores[0] ?? 0, hash };
}
