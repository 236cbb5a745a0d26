import type { Game, Playable } from '../../contract/game.js';
import { parseSetup } from '../../contract/schemas.js';
import { createRecorder, type Recorder, type Recording, type Result } from '../recording.js';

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

/** A game so far, which its going on will not change. */
export function replayOf(
  name: string,
  playable: Playable,
  recording: Recorder,
  state: unknown,
): Replay {
  const { seed, ticks, tracks, checkpoints } = createRecorder(playable, recording.seed, {
    recording,
    tick: recording.ticks,
  });
  return {
    name,
    setup: playable.setup,
    seed,
    ticks,
    tracks,
    checkpoints,
    // The copy takes itself for practice, so this comes from the original.
    practiceFrom: recording.practiceFrom,
    result: recording.result(state),
  };
}
