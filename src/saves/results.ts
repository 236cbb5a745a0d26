// A game's results: for each ranking its best, that game's replay and its top ten; and the last replay.
import * as v from 'valibot';
import { wholeBetween } from '../contract/schemas.js';
import { highestOf } from './course-saves.js';
import { localDate } from './local-date.js';
import { openRecord, type RecordFormat, type SavedRecord, type Trouble } from './record.js';
import type { Store } from './store.js';
import { INITIALS, NO_INITIALS, TOP_TEN, withEntries, type Entry } from './top-ten.js';

const result = wholeBetween(0, Number.MAX_SAFE_INTEGER);
const file = v.instance<new () => Uint8Array>(Uint8Array);

/** Each result is checked apart from the others, so that one bad one spoils none of the rest. */
export const BESTS: RecordFormat<Record<string, unknown>> = {
  version: 1,
  schema: v.record(v.string(), v.unknown()),
  merge(here, there) {
    const all = [...Object.entries(here), ...Object.entries(there)];
    const sound = all.filter((entry): entry is [string, number] => v.is(result, entry[1]));
    return { ...here, ...Object.fromEntries(highestOf(sound)) };
  },
};

interface BestReplay {
  result: number;
  file: Uint8Array;
}

export const BEST_REPLAY: RecordFormat<BestReplay> = {
  version: 1,
  schema: v.object({ result, file }),
  merge: (here, there) => (there.result > here.result ? there : here),
};

export const LAST_REPLAY: RecordFormat<Uint8Array> = { version: 1, schema: file };

/** A `ranking` names the options that a result was got under. None of these rejects. */
export interface Results {
  /** Reads storage again, where another tab may have put a better result. */
  refresh(): Promise<void>;
  /** Reads all of one ranking. A closing page can finish only changes to what it has read. */
  load(ranking: string): Promise<void>;
  best(ranking: string): number;
  topTen(ranking: string): readonly Entry[];
  /** The best and the top ten take a result together, so that they always agree. */
  offer(ranking: string, run: number, value: number): Promise<void>;
  sign(ranking: string, run: number, initials: string): Promise<void>;
  loadBestReplay(ranking: string): Promise<Uint8Array | undefined>;
  /** Keeps the file, unless the one that is kept has a better result. */
  offerBestReplay(ranking: string, result: number, file: Uint8Array): Promise<void>;
  /** Of the game that was finished last. */
  readonly lastReplay: Uint8Array | undefined;
  saveLastReplay(file: Uint8Array): Promise<void>;
}

export function openResults(
  store: Store,
  name: string,
  report: (trouble: Trouble) => void,
): Results {
  const bestRecord = openRecord(store, `best/${name}`, BESTS, report);
  const lastRecord = openRecord(store, `last/${name}`, LAST_REPLAY, report);
  const initialsRecord = openRecord(store, 'initials', INITIALS, report);
  const replayRecord = (ranking: string): SavedRecord<BestReplay> =>
    openRecord(store, `replay/${name}/${ranking}`, BEST_REPLAY, report);
  const tableRecord = (ranking: string): SavedRecord<Entry[]> =>
    openRecord(store, `top/${name}/${ranking}`, TOP_TEN, report);
  const bests = new Map<string, number>();
  const tables = new Map<string, Entry[]>();
  const best = (ranking: string): number => bests.get(ranking) ?? 0;
  const topTen = (ranking: string): Entry[] => tables.get(ranking) ?? [];
  let lastInitials = NO_INITIALS;
  let lastReplay: Uint8Array | undefined;

  function readResult(stored: unknown = 0): number {
    if (v.is(result, stored)) return stored;
    report('damaged');
    return 0;
  }

  function changeTable(ranking: string, change: (table: Entry[]) => Entry[]): Promise<boolean> {
    tables.set(ranking, change(topTen(ranking)));
    return tableRecord(ranking).save((stored = []) => change(stored));
  }

  function offerBest(ranking: string, value: number): Promise<boolean> | undefined {
    if (value <= best(ranking)) return undefined;
    bests.set(ranking, value);
    return bestRecord.save((stored) => ({
      ...stored,
      [ranking]: Math.max(value, readResult(stored?.[ranking])),
    }));
  }

  return {
    async refresh() {
      const [storedBests = {}, initials, last] = await Promise.all([
        bestRecord.load(),
        initialsRecord.load(),
        lastRecord.load(),
      ]);
      for (const [ranking, value] of Object.entries(storedBests))
        bests.set(ranking, Math.max(readResult(value), best(ranking)));
      lastInitials = initials ?? lastInitials;
      lastReplay ??= last;
    },
    async load(ranking) {
      const [stored = []] = await Promise.all([
        tableRecord(ranking).load(),
        replayRecord(ranking).load(),
      ]);
      const onlyHere = topTen(ranking).filter(({ id, value }) =>
        stored.every((entry) => entry.id !== id || entry.value < value),
      );
      tables.set(ranking, withEntries(stored, onlyHere));
    },
    best,
    topTen,
    async offer(ranking, id, value) {
      const [date, usual] = [localDate(), lastInitials];
      const entering = changeTable(ranking, (table) => {
        const initials = table.find((entry) => entry.id === id)?.initials ?? usual;
        return withEntries(table, [{ id, initials, value, date }]);
      });
      await Promise.all([entering, offerBest(ranking, value)]);
    },
    async sign(ranking, id, initials) {
      lastInitials = initials;
      await Promise.all([
        initialsRecord.save(() => initials),
        changeTable(ranking, (table) =>
          table.map((entry) => (entry.id === id ? { ...entry, initials } : entry)),
        ),
      ]);
    },
    loadBestReplay: async (ranking) => (await replayRecord(ranking).load())?.file,
    async offerBestReplay(ranking, result, file) {
      await replayRecord(ranking).save((stored) =>
        stored && stored.result > result ? stored : { result, file },
      );
    },
    get lastReplay() {
      return lastReplay;
    },
    async saveLastReplay(file) {
      lastReplay = file;
      await lastRecord.save(() => file);
    },
  };
}
