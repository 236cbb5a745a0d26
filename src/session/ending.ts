// How a game came out, in words that hold for whoever watches it.
import type { Status } from '../contract/game.js';
import type { Result } from './recording.js';

const TALLY_WORDS = [
  ['cleared', 'cleared'],
  ['skipped', 'skipped'],
  ['givenUp', 'given up'],
  ['empty', 'with no bricks'],
] as const;

/**
 * Such as "Red wins, 0 : 3" or "skipped, score 720". `status` is the game's last. A replay that no
 * longer plays to its end has none, and gets the words of its recorded result.
 */
export function describeEnding(result: Result, status?: Status): string {
  const label = status && status.scores.length > 1 ? '' : 'score ';
  return `${describeOutcome(result, status)}, ${label}${describeScores(result, status)}`;
}

export function describeOutcome({ outcome }: Result, status?: Status): string {
  if (status?.winner) return `${status.winner} wins`;
  const tally = status && unclearedTally(status);
  if (!tally) return outcome;
  const parts = TALLY_WORDS.filter(([ending]) => tally[ending] > 0);
  const counts = parts.map(([ending, words]) => `${tally[ending]} ${words}`).join(', ');
  const hasLeftBricks = tally.skipped + tally.givenUp > 0;
  const levels = tally.cleared + tally.skipped + tally.givenUp + tally.empty;
  if (levels === 1 && status.phase === 'over' && outcome !== 'lost')
    return hasLeftBricks ? `${parts[0]?.[1]}` : 'no bricks to break';
  // The first release recorded a game with skips as won.
  return `${hasLeftBricks && outcome === 'won' ? 'unfinished' : outcome} (levels: ${counts})`;
}

export function describeScores({ score }: Result, status?: Status): string {
  return status?.scores.join(' : ') || `${score}`;
}

/** The tally of levels, if any of them was passed without being cleared. */
export function unclearedTally({ tally }: Status): Status['tally'] {
  return tally && tally.skipped + tally.givenUp + tally.empty > 0 ? tally : undefined;
}
