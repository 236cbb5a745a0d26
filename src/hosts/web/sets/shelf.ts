// The level sets that this browser keeps: those brought in, which never change, and the player's own.
import * as v from 'valibot';
import { salvageLevelFile, writeLevelFile, type LevelSet } from '../../../catalogue/level-sets.js';
import type { LevelFile } from '../../../contract/loading.js';
import { openBrowserStore } from '../../../platform/browser/browser-store.js';
import {
  openRecord,
  TROUBLE_MESSAGES,
  type SavedRecord,
  type Trouble,
} from '../../../saves/record.js';
import { hashBytes } from '../../../session/hash.js';

const PREFIX = 'set/';
const keptSchema = v.object({
  /** The file, as it came. */
  name: v.string(),
  bytes: v.instance<new () => Uint8Array>(Uint8Array),
  /** Only the player's own sets have one. It counts their saves. */
  revision: v.optional(v.number()),
  // The rest is for listing and searching, without reading the file.
  title: v.string(),
  rules: v.string(),
  authors: v.array(v.string()),
  titles: v.array(v.string()),
  damage: v.optional(v.string()),
});

type Kept = v.InferOutput<typeof keptSchema>;
export type Shelved = Kept & { id: string };

export const store = openBrowserStore();

export function isOwn({ revision }: Kept): boolean {
  return revision !== undefined;
}

/** The player's own first, then by title. */
export async function listShelf(): Promise<{ sets: Shelved[]; unreadable: number }> {
  const keys = await store.keys(PREFIX);
  const found = await Promise.all(
    keys.map((key) => findSet(key.slice(PREFIX.length)).catch(() => undefined)),
  );
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const sets = found.filter((set) => set !== undefined);
  sets.sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)) || compare(a.title, b.title));
  return { sets, unreadable: keys.length - sets.length };
}

export async function findSet(id: string): Promise<Shelved> {
  const kept = await withRecord(id, (record) => record.load());
  if (!kept) throw new Error('this browser keeps no such level set');
  return { ...kept, id };
}

export function levelsOf(shelved: Shelved): LevelSet {
  return { ...salvageLevelFile(shelved).set, title: shelved.title };
}

/** Its id comes from its content, so it replaces nothing, and twice is once. */
export async function importFile(file: LevelFile): Promise<{ id: string; remarks: string[] }> {
  const { set, damage } = salvageLevelFile(file);
  const id = hashBytes(file.bytes);
  await withRecord(id, (record) =>
    record.save((kept) => kept ?? { ...file, ...summaryOf(set, file.name), damage }),
  );
  const saved = damage ? [`${damage}. What comes before that is kept.`] : [];
  return { id, remarks: [...saved, ...(set.warnings ?? [])] };
}

export interface Version {
  id: string;
  revision: number;
}

/** If another tab has saved it since `from`, both are kept: this one under a new id. */
export async function saveOwn(set: LevelSet, from: Version | undefined): Promise<Version> {
  const id = from?.id ?? `own-${hashBytes(crypto.getRandomValues(new Uint8Array(16)))}`;
  const revision = (from?.revision ?? 0) + 1;
  const name = `${set.title}.txt`;
  const bytes = new TextEncoder().encode(writeLevelFile(set, false));
  let hasClashed = false;
  await withRecord(id, (record) =>
    record.save((kept) => {
      if (!kept || kept.revision === from?.revision)
        return { name, bytes, revision, ...summaryOf(set, 'Untitled') };
      hasClashed = true;
      return kept;
    }),
  );
  if (hasClashed) return saveOwn(set, undefined);
  // A game left half played holds its level as it was before.
  await store.remove(`underway/bricks/${set.rules.name}/${id}`);
  return { id, revision };
}

export function removeSet(id: string): Promise<void> {
  return store.remove(PREFIX + id);
}

function summaryOf({ title, rules, levels }: LevelSet, name: string): Omit<Kept, keyof LevelFile> {
  return {
    title: title || name.replace(/\.\w{3}$/, ''),
    rules: rules.name,
    authors: [...new Set(levels.flatMap(({ author }) => author || []))],
    titles: levels.map((level) => level.title),
  };
}

/** Here, unlike in a game, trouble with storage is an error. */
async function withRecord<Result>(
  id: string,
  job: (record: SavedRecord<Kept>) => Promise<Result>,
): Promise<Result> {
  const troubles: Trouble[] = [];
  const format = { version: 1, schema: keptSchema };
  const result = await job(
    openRecord(store, PREFIX + id, format, (trouble) => troubles.push(trouble)),
  );
  if (troubles.includes('unavailable')) throw new Error('storage is blocked or full');
  if (troubles.includes('newer')) throw new Error(TROUBLE_MESSAGES.newer.slice(0, -1));
  return result;
}
