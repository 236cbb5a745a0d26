// Saves a best result, and its replay, while the game is still going: a page can close at any time.
import { TICKS_PER_SECOND } from '../contract/game.js';
import type { GameSaves } from '../saves/game-saves.js';
import type { Match } from './match.js';
import type { Replays } from './screens.js';

/** A replay is packed whole each time, so a longer game's is saved less often. */
const SAVE_GAP = { leastTicks: TICKS_PER_SECOND, shareOfGame: 0.01 };

export interface BestKeeper {
  readonly isNewBest: boolean;
  /** Call it after each frame. */
  check(): void;
  /** Call it at each break in play, which brings the replay up to that moment. */
  flush(): void;
}

export function keepBest(
  match: Match,
  ranking: string,
  saves: GameSaves,
  replays: Replays | undefined,
): BestKeeper {
  let best: number | undefined;
  let saved = { best, tick: -Infinity };

  function flush(): void {
    if (best === undefined) return;
    saved = { best, tick: match.recording.ticks };
    replays?.keepBest(match, ranking, best);
  }

  return {
    get isNewBest() {
      return best !== undefined;
    },
    flush,
    check() {
      const { feat } = match.run.session.status();
      if (!match.isPractice && feat && feat.value > saves.best(ranking)) {
        best = feat.value;
        void saves.offerBest(ranking, best);
      }
      const { ticks } = match.recording;
      if (
        best !== saved.best &&
        ticks - saved.tick >= Math.max(SAVE_GAP.leastTicks, ticks * SAVE_GAP.shareOfGame)
      )
        flush();
    },
  };
}
