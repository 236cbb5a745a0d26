// All that is saved, as one file. Restoring it adds to what is there, and takes nothing away.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { hashBytes } from '../session/hash.js';
import { isTooIntricate } from '../session/replay/intricacy.js';
import { USUAL_PREFERENCES } from './preferences.js';
import type { Store } from './store.js';
import { TOP_TEN, withEntries } from './top-ten.js';

const VERSION = 1;
export const MOST_BACKUP_MEGABYTES = 200;
const MOST_RECORDS = 100_000;
const MOST_IN_BACKUP = { groups: 2_000_000, items: 5_000_000 };

const fileSchema = v.object({
  format: v.literal('carom-backup'),
  version: v.number(),
  records: v.optional(v.unknown()),
});
const recordsSchema = v.pipe(
  v.array(v.tuple([v.string(), v.unknown()])),
  v.maxLength(MOST_RECORDS),
);
const bytesSchema = v.strictObject({ base64: v.string() });
const envelope = v.looseObject({ version: v.number(), value: v.unknown() });

export type Records = [key: string, record: unknown][];

export function writeBackup(records: Records): string {
  return JSON.stringify({ format: 'carom-backup', version: VERSION, records }, replace);
}

export function readBackup(text: string): Records {
  if (isTooIntricate(text, MOST_IN_BACKUP))
    throw new Error('it is too intricate to be a Carom backup');
  const file = orForeign(() => v.parse(fileSchema, JSON.parse(text, revive)));
  if (file.version > VERSION)
    throw new Error('it was made by a newer Carom, so update Carom to open it');
  return orForeign(() => v.parse(recordsSchema, file.records, { abortEarly: true }));
}

function replace(this: Record<string, unknown>, key: string, value: unknown): unknown {
  // By now, a Buffer's `toJSON` has made `value` a list of numbers.
  const own = this[key];
  return own instanceof Uint8Array ? { base64: toBase64(new Uint8Array(own)) } : value;
}

function revive(_: string, value: unknown): unknown {
  // JSON can say 1e999, but cannot write it back.
  if (value === Infinity || value === -Infinity) throw new RangeError('a number is infinite');
  return typeof value === 'object' && v.is(bytesSchema, value) ? fromBase64(value.base64) : value;
}

function orForeign<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (cause) {
    throw new Error('it is not a Carom backup, or it is cut off', { cause });
  }
}

/** It gives `undefined` unless both values are sound. */
type Merge = (here: unknown, there: unknown) => unknown;

function mergeOf<Value>(
  schema: v.GenericSchema<unknown, Value>,
  merge: (here: Value, there: Value) => Value,
): Merge {
  return (here, there) => {
    const [own, other] = [v.safeParse(schema, here), v.safeParse(schema, there)];
    return own.success && other.success ? merge(own.output, other.output) : undefined;
  };
}

function higher(entries: readonly (readonly [string, number])[]): [string, number][] {
  const highest = new Map<string, number>();
  for (const [name, value] of entries)
    highest.set(name, Math.max(value, highest.get(name) ?? value));
  return [...highest];
}

const table = v.record(v.string(), v.unknown());

function unusual(preferences: Record<string, unknown>): Record<string, unknown> {
  const usual: Record<string, unknown> = USUAL_PREFERENCES;
  return Object.fromEntries(
    Object.entries(preferences).filter(([name, value]) => value !== usual[name]),
  );
}

/** By the first part of a key. For any other, what is here stays. */
const MERGES = new Map<string, Merge>([
  [
    'best',
    mergeOf(v.record(v.string(), v.number()), (here, there) =>
      Object.fromEntries(higher([...Object.entries(here), ...Object.entries(there)])),
    ),
  ],
  [
    'progress',
    mergeOf(v.array(v.tuple([v.string(), v.number()])), (here, there) =>
      higher([...here, ...there]),
    ),
  ],
  ['top', mergeOf(TOP_TEN.schema, (here, there) => withEntries(there, here))],
  [
    'replay',
    mergeOf(v.looseObject({ result: v.number() }), (here, there) =>
      there.result > here.result ? there : here,
    ),
  ],
  ['options', mergeOf(table, (here, there) => ({ ...there, ...here }))],
  // Two sets of keys may clash, so one is taken whole.
  ['keys', mergeOf(table, (here, there) => (Object.keys(here).length > 0 ? here : there))],
  [
    'preferences',
    mergeOf(table, (here, there) => ({ ...here, ...unusual(there), ...unusual(here) })),
  ],
  [
    'underway',
    mergeOf(v.looseObject({ level: v.number(), ticks: v.number() }), (here, there) =>
      (there.level - here.level || there.ticks - here.ticks) > 0 ? there : here,
    ),
  ],
]);

/** Doing it twice changes nothing more. */
export async function restore(store: Store, [key, record]: Records[number]): Promise<void> {
  if (!v.is(envelope, record)) return;
  const kind = key.split('/')[0] ?? '';
  let isRival = false;
  await store.update(key, (stored) => {
    if (stored === undefined) return record;
    // What cannot be read is carried along, as in any save.
    if (!v.is(envelope, stored)) return { ...record, damaged: stored };
    if (stored.value === null && stored.version <= record.version) return record;
    isRival = kind === 'set' && contentOf(stored) !== contentOf(record);
    const merged =
      stored.version === record.version
        ? MERGES.get(kind)?.(stored.value, record.value)
        : undefined;
    return merged === undefined ? stored : { ...stored, value: merged };
  });
  // A set that has been edited since the backup is kept both ways.
  if (isRival) await store.update(`set/own-${contentOf(record)}`, (stored) => stored ?? record);
}

function contentOf({ value }: { value?: unknown }): string {
  const isSet = v.is(v.object({ bytes: v.instance(Uint8Array) }), value);
  return hashBytes(isSet ? value.bytes : utf8ToBytes(''));
}
