// The level sets that a store keeps: those brought in, which never change, and the player's own.
import {
  RULE_SETS,
  salvageLevelFile,
  writeLevelFile,
  type LevelSet,
} from '../../../catalogue/level-sets.js';
import type { LevelFile } from '../../../contract/loading.js';
import type { BrowserStore } from '../../../platform/browser/browser-store.js';
import { idsFromTitles, openCourseSaves, type CourseSaves } from '../../../saves/course-saves.js';
import {
  openRecord,
  TROUBLE_MESSAGES,
  type SavedRecord,
  type Trouble,
} from '../../../saves/record.js';
import {
  resultKeyIn,
  SET,
  SET_PREFIX,
  setOfResult,
  type KeptSet,
} from '../../../saves/set-record.js';
import { hashBytes } from '../../../session/hash.js';

export type StoredSet = KeptSet & { id: string };

/** Stars and saved games go by a level's id, which no edit changes. */
export interface SetWithIds extends LevelSet {
  levelIds: readonly string[];
}

export interface Version {
  id: string;
  revision: number;
}

export interface SetStore {
  /** The player's own first, then by title. */
  list(): Promise<{ sets: StoredSet[]; unreadable: number }>;
  find(id: string): Promise<StoredSet>;
  /** Its id comes from its content, so it replaces nothing, and twice is once. */
  importFile(file: LevelFile): Promise<{ id: string; remarks: string[] }>;
  /** If another tab has saved it since `from`, this one gets a new id and a copy of the results. */
  saveOwn(set: SetWithIds, from: Version | undefined): Promise<Version>;
  /** An own set takes its results with it. Another's wait for its file to be added again. */
  remove(set: StoredSet): Promise<void>;
  /** The stars by level id, once those won under the set's earlier rules have been brought over. */
  gatherStars(set: StoredSet): Promise<ReadonlyMap<string, number>>;
}

export function openSetStore(store: BrowserStore): SetStore {
  /** Here, unlike in a game, trouble with storage is an error. */
  async function withRecord<Result>(
    id: string,
    job: (record: SavedRecord<KeptSet>) => Promise<Result>,
  ): Promise<Result> {
    const troubles: Trouble[] = [];
    const result = await job(
      openRecord(store, SET_PREFIX + id, SET, (trouble) => troubles.push(trouble)),
    );
    if (troubles.includes('unavailable')) throw new Error('storage is blocked or full');
    if (troubles.includes('newer')) throw new Error(TROUBLE_MESSAGES.newer.slice(0, -1));
    return result;
  }

  async function find(id: string): Promise<StoredSet> {
    const kept = await withRecord(id, (record) => record.load());
    if (!kept) throw new Error('this browser keeps no such level set');
    return { ...kept, id };
  }

  async function resultKeysOf(id: string): Promise<string[]> {
    return (await store.keys('')).filter((key) => setOfResult(key) === id);
  }

  /** Gives `undefined`, and changes nothing, if what is kept is not at this revision. */
  async function write(set: SetWithIds, { id, revision }: Version): Promise<Version | undefined> {
    const next: KeptSet = {
      name: `${set.title}.txt`,
      bytes: new TextEncoder().encode(writeLevelFile(set, false)),
      revision: revision + 1,
      levelIds: [...set.levelIds],
      ...summaryOf(set, 'Untitled'),
    };
    let hasClashed = false;
    await withRecord(id, (record) =>
      record.save((kept) => {
        hasClashed = kept !== undefined && kept.revision !== revision;
        return kept && hasClashed ? kept : next;
      }),
    );
    return hasClashed ? undefined : { id, revision: revision + 1 };
  }

  async function saveOwn(set: SetWithIds, from: Version | undefined): Promise<Version> {
    const saved = from && (await write(set, from));
    if (saved) return saved;
    const id = `own-${newId()}`;
    for (const key of from ? await resultKeysOf(from.id) : []) {
      const result = await store.get(key);
      await store.update(resultKeyIn(id, key), () => result);
    }
    return saveOwn(set, { id, revision: 0 });
  }

  /** Trouble with storage is reported inside a game, where it matters. */
  async function courseOf(id: string, rules: string): Promise<CourseSaves> {
    const saves = openCourseSaves(store, `bricks/${rules}/${id}`, () => undefined);
    await saves.refresh();
    return saves;
  }

  return {
    async list() {
      const keys = await store.keys(SET_PREFIX);
      const found = await Promise.all(
        keys.map((key) => find(key.slice(SET_PREFIX.length)).catch(() => undefined)),
      );
      const { compare } = new Intl.Collator(undefined, { numeric: true });
      const sets = found.filter((set) => set !== undefined);
      sets.sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)) || compare(a.title, b.title));
      return { sets, unreadable: keys.length - sets.length };
    },
    find,
    async importFile(file) {
      const { set, damage } = salvageLevelFile(file);
      const id = hashBytes(file.bytes);
      await withRecord(id, (record) =>
        record.save((kept) => kept ?? { ...file, ...summaryOf(set, file.name), damage }),
      );
      const saved = damage ? [`${damage}. What comes before that is kept.`] : [];
      return { id, remarks: [...saved, ...(set.warnings ?? [])] };
    },
    saveOwn,
    async remove(set) {
      await store.remove(SET_PREFIX + set.id);
      if (isOwn(set)) for (const key of await resultKeysOf(set.id)) await store.remove(key);
    },
    async gatherStars(set) {
      const withStars = RULE_SETS.filter(({ course }) => course).map(({ name }) => name);
      if (!withStars.includes(set.rules)) return new Map();
      const saves = await courseOf(set.id, set.rules);
      for (const rules of isOwn(set) ? withStars : [])
        for (const [level, won] of (await courseOf(set.id, rules)).stars)
          if (won > (saves.stars.get(level) ?? -1)) await saves.offerStars(level, won);
      return saves.stars;
    },
  };
}

export function isOwn({ revision }: KeptSet): boolean {
  return revision !== undefined;
}

export function levelsOf(stored: StoredSet): SetWithIds {
  const set = withIds({ ...salvageLevelFile(stored).set, title: stored.title });
  return { ...set, levelIds: stored.levelIds ?? set.levelIds };
}

export function withIds(set: LevelSet): SetWithIds {
  return { ...set, levelIds: idsFromTitles(set.levels.map(({ title }) => title)) };
}

/** It is random, so that two tabs or devices never give out the same one. */
export function newId(): string {
  return hashBytes(crypto.getRandomValues(new Uint8Array(16)));
}

function summaryOf(
  { title, rules, levels }: LevelSet,
  name: string,
): Omit<KeptSet, keyof LevelFile> {
  return {
    title: title || name.replace(/\.\w{3}$/, ''),
    rules: rules.name,
    authors: [...new Set(levels.flatMap(({ author }) => author || []))],
    titles: levels.map((level) => level.title),
  };
}
