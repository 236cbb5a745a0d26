// A level set as it is kept, and the keys of what has been won in it.
import * as v from 'valibot';
import type { RecordFormat } from './record.js';

export const SET_PREFIX = 'set/';

const schema = v.object({
  /** The file, as it came. */
  name: v.string(),
  bytes: v.instance<new () => Uint8Array>(Uint8Array),
  /** Only the player's own sets have one. It counts their saves. */
  revision: v.optional(v.number()),
  /** What each level's stars are kept under. Until a set is edited, its file's titles serve. */
  levelIds: v.optional(v.array(v.string())),
  // The rest is for listing and searching, without reading the file.
  title: v.string(),
  rules: v.string(),
  authors: v.array(v.string()),
  titles: v.array(v.string()),
  damage: v.optional(v.string()),
});

export type KeptSet = v.InferOutput<typeof schema>;

/** Version 1 had no `levelIds`, and would drop them if it saved the set again. */
export const SET: RecordFormat<KeptSet> = { version: 2, schema, migrations: { 1: (set) => set } };

/** A result's key is `KIND/bricks/RULES/SET`, and for some kinds goes on with the options. */
const RESULT_KEY = /^([^/]+\/bricks\/[^/]+\/)([^/]+)/;

/** The id of the set that a record holds results of, if it does. */
export function setOfResult(key: string): string | undefined {
  return RESULT_KEY.exec(key)?.[2];
}

/** The key of the same result in another set. */
export function resultKeyIn(id: string, key: string): string {
  return key.replace(RESULT_KEY, (_, start: string) => start + id);
}
