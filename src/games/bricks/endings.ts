// How a level was left behind, and whether that is a win.
import { hasChange } from './revisions.js';
import type { State, Tally } from './state.js';

export type Ending = keyof Tally;

/** Of a level that is over and not lost. */
export function endingOf({ exit, originals, removed, playTicks }: State): Ending {
  if (originals === 0) return 'empty';
  if (exit) return exit === 'warped' ? 'skipped' : 'givenUp';
  // Removal is a last resort, and costs nothing at a score of 0. It is no way to clear a level.
  return 2 * removed > originals || (removed > 0 && playTicks === 0) ? 'givenUp' : 'cleared';
}

/** Of a game whose last level is behind it. One that left bricks standing is neither won nor lost. */
export function outcomeOf({ setup, tally }: State): 'won' | undefined {
  const hasLeftBricks = tally.skipped + tally.givenUp > 0;
  return hasLeftBricks && hasChange(setup, 'onlyClearingEarns') ? undefined : 'won';
}
