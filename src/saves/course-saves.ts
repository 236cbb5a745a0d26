// What is kept for a game that is played a level at a time: the stars, and the level under way.
import * as v from 'valibot';
import { wholeBetween } from '../contract/schemas.js';
import { MOST_TICKS } from '../session/recording.js';
import { openRecord, type Trouble } from './record.js';
import type { Store } from './store.js';

const PROGRESS = { version: 1, schema: v.array(v.tuple([v.string(), wholeBetween(0, 3)])) };
const numbers = v.array(v.pipe(v.number(), v.integer()));
const underwaySchema = v.object({
  /** Counted from 0. */
  level: wholeBetween(0, Number.MAX_SAFE_INTEGER),
  options: v.record(v.string(), v.unknown()),
  setup: v.unknown(),
  seed: wholeBetween(0, 0xffff_ffff),
  ticks: wholeBetween(0, MOST_TICKS),
  tracks: v.array(v.object({ name: v.string(), ticks: numbers, values: numbers })),
});
const UNDERWAY = { version: 1, schema: v.nullable(underwaySchema) };

export type Underway = v.InferOutput<typeof underwaySchema>;

export interface CourseSaves {
  refresh(): Promise<void>;
  /** The most stars won in each level, by its name. A level that was only skipped has 0. */
  readonly stars: ReadonlyMap<string, number>;
  offerStars(level: string, stars: number): Promise<void>;
  readonly underway: Underway | undefined;
  saveUnderway(underway: Underway | undefined): Promise<void>;
}

export function openCourseSaves(
  store: Store,
  name: string,
  report: (trouble: Trouble) => void,
): CourseSaves {
  const progressRecord = openRecord(store, `progress/${name}`, PROGRESS, report);
  const underwayRecord = openRecord(store, `underway/${name}`, UNDERWAY, report);
  const stars = new Map<string, number>();
  let underway: Underway | undefined;
  let saveCount = 0;

  function merge(entries: readonly (readonly [string, number])[] = []): [string, number][] {
    for (const [level, won] of entries) stars.set(level, Math.max(won, stars.get(level) ?? 0));
    return [...stars];
  }

  return {
    async refresh() {
      const before = saveCount;
      const [progress, stored] = await Promise.all([progressRecord.load(), underwayRecord.load()]);
      merge(progress);
      if (stored !== undefined && saveCount === before) underway = stored ?? undefined;
    },
    stars,
    offerStars(level, won) {
      merge([[level, won]]);
      return progressRecord.save(merge);
    },
    get underway() {
      return underway;
    },
    saveUnderway(next) {
      underway = next;
      saveCount++;
      return underwayRecord.save(() => next ?? null);
    },
  };
}
