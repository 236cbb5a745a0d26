import * as v from 'valibot';
import { wholeBetween } from '../contract/schemas.js';
import { openRecord, type Trouble } from './record.js';
import type { Store } from './store.js';

const FORMAT = {
  version: 1,
  schema: v.object({ score: wholeBetween(0, Number.MAX_SAFE_INTEGER) }),
};

export interface BestScore {
  readonly score: number;
  /** Takes up a better score from storage, which another tab may have put there. */
  refresh(): Promise<void>;
  /** Keeps the score if it is the best so far. */
  offer(score: number): Promise<void>;
}

export function openBestScore(
  store: Store,
  name: string,
  report: (trouble: Trouble) => void,
): BestScore {
  const record = openRecord(store, `best/${name}`, FORMAT, report);
  let best = 0;
  return {
    get score() {
      return best;
    },
    async refresh() {
      const stored = await record.load();
      best = Math.max(best, stored?.score ?? 0);
    },
    async offer(score) {
      if (score <= best) return;
      best = score;
      await record.save((stored) => ({ score: Math.max(score, stored?.score ?? 0) }));
    },
  };
}
