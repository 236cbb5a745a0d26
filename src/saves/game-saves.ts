// All that is kept for one game. Reads come from memory; writes go to storage as they happen.
import * as v from 'valibot';
import type { OptionValue } from '../contract/options.js';
import { ANY_LAYOUT, type Bindings, type KeyChoices } from '../input/bindings.js';
import { openCourseSaves, type CourseSaves } from './course-saves.js';
import { PREFERENCES, USUAL_PREFERENCES, type Preferences } from './preferences.js';
import { openRecord, type RecordFormat, type Trouble } from './record.js';
import { openResults, type Results } from './results.js';
import { openSavedGames, type SavedGames } from './saved-games.js';
import type { Store } from './store.js';

/** Each option is checked when it is used, so that one bad one spoils none of the rest. */
export const OPTIONS: RecordFormat<Record<string, unknown>> = {
  version: 1,
  schema: v.record(v.string(), v.unknown()),
  merge: (here, there) => ({ ...there, ...here }),
};

export const KEYS: RecordFormat<KeyChoices> = {
  version: 2,
  schema: v.record(v.string(), v.record(v.string(), v.string())),
  migrations: { 1: (bindings) => ({ [ANY_LAYOUT]: bindings }) },
  // Two sets of keys for one layout may clash, so one is taken whole.
  merge: (here, there) => ({
    ...here,
    ...there,
    ...Object.fromEntries(Object.entries(here).filter(([, keys]) => Object.keys(keys).length > 0)),
  }),
};

export const SETTINGS: RecordFormat<{ isMuted: boolean }> = {
  version: 1,
  schema: v.object({ isMuted: v.boolean() }),
};

/** None of these rejects: trouble is reported, and the game goes on from memory. */
export interface GameSaves {
  /** Reads storage again, which another tab may have changed. */
  refresh(): Promise<void>;
  readonly results: Results;
  readonly course: CourseSaves;
  readonly games: SavedGames;
  readonly options: Readonly<Record<string, unknown>>;
  saveOption(name: string, value: OptionValue): Promise<void>;
  readonly keys: KeyChoices;
  saveKeys(layout: string, bindings: Bindings): Promise<void>;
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
  const results = openResults(store, resultName, report);
  const course = openCourseSaves(store, resultName, report);
  const games = openSavedGames(store, resultName, report);
  const optionRecord = openRecord(store, `options/${name}`, OPTIONS, report);
  const keyRecord = openRecord(store, `keys/${name}`, KEYS, report);
  const preferenceRecord = openRecord(store, 'preferences', PREFERENCES, report);
  const settingRecord = openRecord(store, 'settings', SETTINGS, report);
  let options: GameSaves['options'] = {};
  let keys: KeyChoices = {};
  let preferences = USUAL_PREFERENCES;
  let isMuted = false;

  return {
    async refresh() {
      const [storedOptions, settings, storedKeys, storedPreferences] = await Promise.all([
        optionRecord.load(),
        settingRecord.load(),
        keyRecord.load(),
        preferenceRecord.load(),
        ...[results, course, games].map((part) => part.refresh()),
      ]);
      options = storedOptions ?? options;
      keys = storedKeys ?? keys;
      preferences = storedPreferences ?? preferences;
      isMuted = settings?.isMuted ?? isMuted;
    },
    results,
    course,
    games,
    get options() {
      return options;
    },
    async saveOption(option, value) {
      options = { ...options, [option]: value };
      await optionRecord.save((stored) => ({ ...stored, [option]: value }));
    },
    get keys() {
      return keys;
    },
    async saveKeys(layout, bindings) {
      keys = { ...keys, [layout]: bindings };
      await keyRecord.save((stored) => ({ ...stored, [layout]: bindings }));
    },
    get preferences() {
      return preferences;
    },
    async savePreferences(changes) {
      preferences = { ...preferences, ...changes };
      await preferenceRecord.save((stored = preferences) => ({ ...stored, ...changes }));
    },
    get isMuted() {
      return isMuted;
    },
    async saveMuted(value) {
      isMuted = value;
      await settingRecord.save(() => ({ isMuted: value }));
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
