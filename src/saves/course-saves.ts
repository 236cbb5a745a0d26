// The stars of a game that is played a level at a time.
import * as v from 'valibot';
import { wholeBetween } from '../contract/schemas.js';
import { openRecord, type RecordFormat, type Trouble } from './record.js';
import type { Store } from './store.js';

type Results = [name: string, value: number][];

export const PROGRESS: RecordFormat<Results> = {
  version: 1,
  schema: v.array(v.tuple([v.string(), wholeBetween(0, 3)])),
  merge: (here, there) => highestOf([...here, ...there]),
};

export interface CourseSaves {
  refresh(): Promise<void>;
  /** The most stars won in each level, by its id. A level that was only skipped has 0. */
  readonly stars: ReadonlyMap<string, number>;
  offerStars(levelId: string, stars: number): Promise<void>;
}

export function openCourseSaves(
  store: Store,
  name: string,
  report: (trouble: Trouble) => void,
): CourseSaves {
  const record = openRecord(store, `progress/${name}`, PROGRESS, report);
  let stars = new Map<string, number>();

  function merge(results: Results = []): Results {
    stars = new Map(highestOf([...stars, ...results]));
    return [...stars];
  }

  return {
    refresh: async () => void merge(await record.load()),
    get stars() {
      return stars;
    },
    async offerStars(levelId, won) {
      merge([[levelId, won]]);
      await record.save(merge);
    },
  };
}

/** For levels that have no ids of their own. Their stars then outlast a change of order. */
export function idsFromTitles(titles: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return titles.map((title) => {
    const count = (counts.get(title) ?? 0) + 1;
    counts.set(title, count);
    return count === 1 ? title : `${title}\n${count}`;
  });
}

export function highestOf(results: Results): Results {
  const highest = new Map<string, number>();
  for (const [name, value] of results) highest.set(name, Math.max(value, highest.get(name) ?? 0));
  return [...highest];
}
