// All that is saved, as one file. Restoring it adds to what is there, and takes nothing away.
import { utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { hashBytes } from '../session/hash.js';
import { isTooComplex } from '../session/replay/complexity.js';
import { idsFromTitles } from './course-saves.js';
import { formatOf } from './formats.js';
import { fromJson, toJson } from './record-json.js';
import { unwrap, wrap, type RecordFormat, type Trouble } from './record.js';
import { resultKeyIn, SET, SET_PREFIX, setOfResult, type KeptSet } from './set-record.js';
import type { Store } from './store.js';

const NAME = 'carom-backup';
const VERSION = 1;
export const MOST_BACKUP_MEGABYTES = 200;
const MOST_RECORDS = 100_000;
const MOST_IN_BACKUP = { groups: 2_000_000, items: 5_000_000 };

const fileSchema = v.object({
  format: v.literal(NAME),
  version: v.number(),
  records: v.optional(v.unknown()),
});
const recordsSchema = v.pipe(
  v.array(v.tuple([v.string(), v.unknown()])),
  v.maxLength(MOST_RECORDS),
);

export type Records = [key: string, record: unknown][];

export function writeBackup(records: Records): string {
  return toJson({ format: NAME, version: VERSION, records });
}

export function readBackup(text: string): Records {
  if (!text.includes(`"${NAME}"`)) throw new Error('it is not a Carom backup');
  if (isTooComplex(text, MOST_IN_BACKUP))
    throw new Error('it is too intricate to be a Carom backup');
  const file = orForeign(() => v.parse(fileSchema, fromJson(text)));
  if (file.version > VERSION)
    throw new Error('it was made by a newer Carom, so update Carom to open it');
  return orForeign(() => v.parse(recordsSchema, file.records, { abortEarly: true }));
}

function orForeign<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (cause) {
    throw new Error('it is not a Carom backup, or it is cut off', { cause });
  }
}

/** `kept` means that what is here stays as it is. `empty` had nothing in it. */
export type Outcome = 'taken' | 'kept' | 'empty' | Trouble;

export interface Restored {
  outcomes: [key: string, outcome: Outcome][];
  /** For each set that has a different version here, the id that the backup's version got. */
  copies: Map<string, string>;
}

/** Doing it twice changes nothing more. A host gives `formats` for records that only it has. */
export async function restoreAll(
  store: Store,
  records: Records,
  formats: Readonly<Record<string, RecordFormat<unknown>>> = {},
): Promise<Restored> {
  const { outcomes, copies }: Restored = { outcomes: [], copies: new Map() };
  const own = new Map(Object.entries(formats));
  const isSet = ([key]: Records[number]): boolean => key.startsWith(SET_PREFIX);
  for (const [key, record] of records.filter(isSet)) {
    const id = key.slice(SET_PREFIX.length);
    const { home, outcome } = await restoreSet(store, id, record);
    if (home !== id) copies.set(id, home);
    outcomes.push([key, outcome]);
  }
  // Results go with the version of a set that they were won in.
  for (const [key, record] of records.filter((each) => !isSet(each))) {
    const copy = copies.get(setOfResult(key) ?? '');
    const format = own.get(key) ?? formatOf(key);
    const home = copy ? resultKeyIn(copy, key) : key;
    outcomes.push([key, format ? await restore(store, home, format, record) : 'newer']);
  }
  return { outcomes, copies };
}

async function restore<Value>(
  store: Store,
  key: string,
  format: RecordFormat<Value>,
  record: unknown,
): Promise<Outcome> {
  const { value: there, trouble, damaged } = unwrap(format, record);
  if (there === undefined) return trouble ?? 'damaged';
  let outcome: Outcome = 'kept';
  try {
    await store.update(key, (stored) => {
      const { value: here, ...state } = unwrap(format, stored);
      if (state.trouble === 'newer') {
        outcome = 'newer';
        return stored;
      }
      const merged = here === undefined ? there : (format.merge?.(here, there) ?? here);
      if (merged === here || (here !== undefined && toJson(merged) === toJson(here))) return stored;
      outcome = 'taken';
      return wrap(format, merged, state.damaged ?? damaged);
    });
  } catch {
    return 'unavailable';
  }
  return there === null || (Array.isArray(there) && there.length === 0) ? 'empty' : outcome;
}

/** If the set's place holds another version, it tries further places, the same ones each time. */
async function restoreSet(
  store: Store,
  id: string,
  record: unknown,
): Promise<{ home: string; outcome: Outcome }> {
  const { value: set, trouble = 'damaged', damaged } = unwrap(SET, record);
  if (!set) return { home: id, outcome: trouble };
  const content = contentOf(set);
  const copy = { ...set, title: `${set.title.slice(0, 180)} (from a backup)` };
  for (let home = id; ; home = `own-${hashBytes(utf8ToBytes(home + content))}`) {
    const seen = { isAnother: false };
    const merge = (here: KeptSet): KeptSet => {
      seen.isAnother = contentOf(here) !== content;
      return here;
    };
    const offered = wrap(SET, home === id ? set : copy, damaged);
    const outcome = await restore(store, SET_PREFIX + home, { ...SET, merge }, offered);
    if (!seen.isAnother && outcome !== 'newer') return { home, outcome };
  }
}

function contentOf({ bytes, titles, levelIds = idsFromTitles(titles) }: KeptSet): string {
  return hashBytes(bytes) + JSON.stringify(levelIds);
}
