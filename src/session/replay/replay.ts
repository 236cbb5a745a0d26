import type { Game, Playable } from '../../contract/game.js';
import { parseSetup } from '../../contract/schemas.js';
import type { Recording, Result } from '../recording.js';

/** A game from start to finish. It holds its own rules, so tuning a game never breaks one. */
export interface Replay extends Recording {
  /** Which game it is for: in the arcade, `GAME/RULES`. */
  readonly name: string;
  /** As it was read: `playableOf` checks it. */
  readonly setup: unknown;
  readonly result: Result;
}

export function playableOf(game: Game, replay: Replay): Playable {
  return { game, setup: parseSetup(game.setupSchema, replay.setup) };
}
