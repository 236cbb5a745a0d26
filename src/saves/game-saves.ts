// All that is kept for one game. Reads come from memory; writes go to storage as they happen.
import * as v from 'valibot';
import type { OptionValue } from '../contract/options.js';
import { wholeBetween } from '../contract/schemas.js';
import { openCourseSaves, type CourseSaves } from './course-saves.js';
import { PREFERENCES, USUAL_PREFERENCES, type Preferences } from './preferences.js';
import { openRecord, type SavedRecord, type Trouble } from './record.js';
import type { Store } from './store.js';

/** Each entry is checked apart from the others, so that one bad one spoils none of the rest. */
const TABLE = { version: 1, schema: v.record(v.string(), v.unknown()) };
const RESULT = wholeBetween(0, Number.MAX_SAFE_INTEGER);
const REPLAY = { version: 1, schema: v.object({ result: RESULT, file: v.instance(Uint8Array) }) };
const KEYS = { version: 1, schema: v.record(v.string(), v.string()) };
const SETTINGS = { version: 1, schema: v.object({ isMuted: v.boolean() }) };

/** None of these rejects: trouble is reported, and the game goes on from memory. */
export interface GameSaves {
  /** Reads storage again, where another tab may have put a better result. */
  refresh(): Promise<void>;
  /** `ranking` names the options that the result was got under. */
  best(ranking: string): number;
  offerBest(ranking: string, value: number): Promise<void>;
  loadBestReplay(ranking: string): Promise<Uint8Array | undefined>;
  /** Keeps the file, unless the one that is kept has a better result. */
  offerBestReplay(ranking: string, result: number, file: Uint8Array): Promise<void>;
  readonly course: CourseSaves;
  readonly options: Readonly<Record<string, unknown>>;
  saveOption(name: string, value: OptionValue): Promise<void>;
  /** The name that its results are kept under. */
  readonly resultName: string;
  readonly keys: Readonly<Record<string, string>>;
  saveKeys(keys: GameSaves['keys']): Promise<void>;
  /** These hold for every game. */
  readonly preferences: Preferences;
  savePreferences(changes: Partial<Preferences>): Promise<void>;
  readonly isMuted: boolean;
  saveMuted(isMuted: boolean): Promise<void>;
}

/** Each `edition` of a game, such as a level set, has its own results and the same options. */
export function openGameSaves(
  store: Store,
  name: string,
  report: (trouble: Trouble) => void,
  edition?: string,
): GameSaves {
  const resultName = edition === undefined ? name : `${name}/${edition}`;
  const course = openCourseSaves(store, resultName, report);
  const bestRecord = openRecord(store, `best/${resultName}`, TABLE, report);
  const optionRecord = openRecord(store, `options/${name}`, TABLE, report);
  const keyRecord = openRecord(store, `keys/${name}`, KEYS, report);
  const preferenceRecord = openRecord(store, 'preferences', PREFERENCES, report);
  const settingRecord = openRecord(store, 'settings', SETTINGS, report);
  const replayRecord = (ranking: string): SavedRecord<{ result: number; file: Uint8Array }> =>
    openRecord(store, `replay/${resultName}/${ranking}`, REPLAY, report);
  const bests = new Map<string, number>();
  const best = (ranking: string): number => bests.get(ranking) ?? 0;
  let options: GameSaves['options'] = {};
  let keys: GameSaves['keys'] = {};
  let preferences = USUAL_PREFERENCES;
  let isMuted = false;

  function readResult(stored: unknown = 0): number {
    if (v.is(RESULT, stored)) return stored;
    report('damaged');
    return 0;
  }

  return {
    async refresh() {
      const [storedBests = {}, storedOptions, settings, storedKeys, storedPreferences] =
        await Promise.all([
          bestRecord.load(),
          optionRecord.load(),
          settingRecord.load(),
          keyRecord.load(),
          preferenceRecord.load(),
          course.refresh(),
        ]);
      for (const [ranking, value] of Object.entries(storedBests))
        bests.set(ranking, Math.max(readResult(value), best(ranking)));
      options = storedOptions ?? options;
      keys = storedKeys ?? keys;
      preferences = storedPreferences ?? preferences;
      isMuted = settings?.isMuted ?? isMuted;
    },
    best,
    course,
    async offerBest(ranking, value) {
      if (value <= best(ranking)) return;
      bests.set(ranking, value);
      await bestRecord.save((stored) => ({
        ...stored,
        [ranking]: Math.max(value, readResult(stored?.[ranking])),
      }));
    },
    loadBestReplay: async (ranking) => (await replayRecord(ranking).load())?.file,
    offerBestReplay: (ranking, result, file) =>
      replayRecord(ranking).save((stored) =>
        stored && stored.result > result ? stored : { result, file },
      ),
    get options() {
      return options;
    },
    saveOption(option, value) {
      options = { ...options, [option]: value };
      return optionRecord.save((stored) => ({ ...stored, [option]: value }));
    },
    resultName,
    get keys() {
      return keys;
    },
    saveKeys(next) {
      keys = next;
      return keyRecord.save(() => next);
    },
    get preferences() {
      return preferences;
    },
    savePreferences(changes) {
      preferences = { ...preferences, ...changes };
      return preferenceRecord.save((stored = preferences) => ({ ...stored, ...changes }));
    },
    get isMuted() {
      return isMuted;
    },
    saveMuted(value) {
      isMuted = value;
      return settingRecord.save(() => ({ isMuted: value }));
    },
  };
}

/** A store in which only settings and options are found, or kept. */
export function withoutResults(store: Store): Store {
  const isKept = (key: string): boolean => /^(settings|preferences|options|keys)\b/.test(key);
  return {
    get: async (key) => (isKept(key) ? store.get(key) : undefined),
    update: async (key, change) => (isKept(key) ? store.update(key, change) : undefined),
  };
}
