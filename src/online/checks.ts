// Compares this page's game with the players', by hashes: of the set-up, every five seconds, and
// at the end.
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { hashBytes } from '../session/hash.js';
import { CHECKPOINT_TICKS } from '../session/recording.js';
import type { Rollback } from '../session/rollback.js';

export interface Mark {
  tick: number;
  hash: string;
}

/** Each comes at most once a frame, and is settled within a second. */
const MOST_WAITING = 100;

export interface Checks {
  /** The tick by which the games had parted. */
  readonly differsAt: number | undefined;
  hear(mark: Mark): void;
  /** Compares what it can. Gives this game's newest hash, unless it has given it before. */
  update(): Mark | undefined;
}

export function createChecks({ certain, recording }: Rollback, setup: unknown): Checks {
  const first = hashBytes(utf8ToBytes(JSON.stringify(setup)));
  let waiting: Mark[] = [];
  let [toldTick, differsAt]: [number, number | undefined] = [-1, undefined];
  let last: string | undefined;

  function hashAt(tick: number): string | undefined {
    if (tick === certain.tick && last) return last;
    return tick === 0 ? first : recording.checkpoints[tick / CHECKPOINT_TICKS - 1];
  }

  return {
    get differsAt() {
      return differsAt;
    },
    hear(mark) {
      waiting = [...waiting.slice(1 - MOST_WAITING), mark];
    },
    update() {
      if (certain.status().phase === 'over') last ??= recording.result(certain.state).hash;
      const isDue = ({ tick }: Mark): boolean => last !== undefined || tick <= certain.tick;
      differsAt ??= waiting.find((mark) => isDue(mark) && mark.hash !== hashAt(mark.tick))?.tick;
      waiting = waiting.filter((mark) => !isDue(mark));
      // The other game may have ended where this one did not, and has yet to hear of that.
      if (differsAt !== undefined) last ??= recording.result(certain.state).hash;
      const tick = last ? certain.tick : recording.checkpoints.length * CHECKPOINT_TICKS;
      const hash = tick > toldTick ? hashAt(tick) : undefined;
      toldTick = tick;
      return hash === undefined ? undefined : { tick, hash };
    },
  };
}
