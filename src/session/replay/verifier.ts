// One pass over a whole replay. It checks the hashes, finds the points and lost balls, and leaves
// behind the snapshots that make seeking quick.
import { clockText } from '../../contract/clock-text.js';
import { TICKS_PER_SECOND, type Emit, type Game, type Status } from '../../contract/game.js';
import { hashState } from '../hash.js';
import { createHistory, type History, type ShouldYield } from '../history.js';
import { CHECKPOINT_TICKS, resultOf, type Result } from '../recording.js';
import { playableOf, type Replay } from './replay.js';

/** A scrub bar has no room for more marks of a kind than this. */
const MOST_MARKS = 300;

export interface Mark {
  tick: number;
  kind: 'point' | 'lost';
}

/** The game played as recorded up to the first tick, and not by the second. */
export interface Difference {
  matchedUntil: number;
  differsAt: number;
}

export interface Verifier {
  readonly tick: number;
  readonly marks: readonly Mark[];
  readonly difference: Difference | undefined;
  /** The last status, once the replay has played to its end as recorded. */
  readonly ending: Status | undefined;
  /** Returns whether it has finished. If not, call it again. */
  work(shouldYield?: ShouldYield): boolean;
}

export function createVerifier(history: History, recorded: Result): Verifier {
  const { playable, recording } = history;
  const { game } = playable;
  const cursor = history.newCursor();
  const marks: Mark[] = [];
  const lastMarked = { point: -Infinity, lost: -Infinity };
  const events = new Set<string>();
  let before = game.status(cursor.state);
  let matchedUntil = 0;
  let difference: Difference | undefined;
  let isDone = false;

  function mark(kind: Mark['kind']): void {
    if (cursor.tick - lastMarked[kind] < recording.ticks / MOST_MARKS) return;
    lastMarked[kind] = cursor.tick;
    marks.push({ tick: cursor.tick, kind });
  }

  const emit: Emit = (kind) => void events.add(kind);

  function markChanges(): void {
    const after = game.status(cursor.state);
    const declared = [...events].map((kind) => game.marks?.[kind]);
    const hasScored = after.scores.some((score, side) => score !== before.scores[side]);
    if (hasScored || declared.includes('point')) mark('point');
    if ((after.lives ?? 0) < (before.lives ?? 0) || declared.includes('loss')) mark('lost');
    before = after;
    events.clear();
  }

  function check(matches: boolean): void {
    if (matches) matchedUntil = cursor.tick;
    else difference ??= { matchedUntil, differsAt: cursor.tick };
  }

  return {
    marks,
    get tick() {
      return cursor.tick;
    },
    get difference() {
      return difference;
    },
    get ending() {
      return isDone && !difference ? game.status(cursor.state) : undefined;
    },
    work(shouldYield) {
      while (cursor.tick < recording.ticks) {
        cursor.step(emit);
        if (events.size > 0) markChanges();
        if (cursor.tick % CHECKPOINT_TICKS === 0) {
          check(
            hashState(game, cursor.state) ===
              recording.checkpoints[cursor.tick / CHECKPOINT_TICKS - 1],
          );
        }
        if (cursor.tick % 8 === 0 && shouldYield?.()) return false;
      }
      if (!isDone) {
        const { outcome, score, hash } = resultOf(playable, cursor.state, cursor.tick);
        check(outcome === recorded.outcome && score === recorded.score && hash === recorded.hash);
      }
      return (isDone = true);
    },
  };
}

/** Plays a replay through. Gives `undefined` if it plays as it was recorded. */
export function findDifference(game: Game, replay: Replay): Difference | undefined {
  const verifier = createVerifier(createHistory(playableOf(game, replay), replay), replay.result);
  verifier.work(() => verifier.difference !== undefined);
  return verifier.difference;
}

export function describeDifference(
  { matchedUntil, differsAt }: Difference,
  { outcome, score }: Result,
): string {
  return (
    `it plays as recorded up to ${clockTime(matchedUntil)}, and differently from the checkpoint at ` +
    `${clockTime(differsAt)}; the recorded result is ${outcome}, score ${score}`
  );
}

export function clockTime(ticks: number): string {
  return clockText(ticks / TICKS_PER_SECOND);
}
