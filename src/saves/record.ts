// One stored value, kept safe. docs/saved-data.md describes the format.
import * as v from 'valibot';
import type { Store } from './store.js';

export type Trouble = 'unavailable' | 'damaged' | 'newer';

export interface RecordFormat<Value> {
  version: number;
  schema: v.GenericSchema<unknown, Value>;
  /** `migrations[n]` makes a value of version `n` into one of the next. It throws on a bad one. */
  migrations?: Readonly<Record<number, (value: unknown) => unknown>>;
  /** What to keep when a backup has this record too. Without it, what is here stays. */
  merge?(here: Value, there: Value): Value;
}

export interface SavedRecord<Value> {
  /** Never rejects. `undefined` if nothing usable is stored. */
  load(): Promise<Value | undefined>;
  /**
   * Never rejects, and says whether it was saved. `change` gets what is stored at that moment,
   * maybe by another tab, and may be called more than once.
   */
  save(change: (stored: Value | undefined) => Value): Promise<boolean>;
}

/** `damaged` is what could not be read. It is carried along, in case someone can mend it. */
export interface Unwrapped<Value> {
  value?: Value;
  damaged?: unknown;
  trouble?: 'damaged' | 'newer';
}

const envelope = v.object({
  version: v.pipe(v.number(), v.integer()),
  value: v.optional(v.unknown()),
  damaged: v.optional(v.unknown()),
});

/** Reads a record of any version up to the format's own. */
export function unwrap<Value>(format: RecordFormat<Value>, stored: unknown): Unwrapped<Value> {
  if (stored === undefined) return {};
  try {
    const record = v.parse(envelope, stored);
    if (record.version > format.version) return { trouble: 'newer' };
    let { value } = record;
    for (let version = record.version; version < format.version; version++) {
      const migrate = format.migrations?.[version];
      if (!migrate) throw new RangeError(`there is no version ${version}`);
      value = migrate(value);
    }
    return { value: v.parse(format.schema, value), damaged: record.damaged };
  } catch {
    return { trouble: 'damaged', damaged: stored };
  }
}

export function wrap<Value>(format: RecordFormat<Value>, value: Value, damaged?: unknown): unknown {
  return { version: format.version, value, ...(damaged === undefined ? {} : { damaged }) };
}

export function openRecord<Value>(
  store: Store,
  key: string,
  format: RecordFormat<Value>,
  report: (trouble: Trouble) => void,
): SavedRecord<Value> {
  function read(stored: unknown): Unwrapped<Value> {
    const unwrapped = unwrap(format, stored);
    if (unwrapped.trouble) report(unwrapped.trouble);
    return unwrapped;
  }

  return {
    async load() {
      try {
        return read(await store.get(key)).value;
      } catch {
        report('unavailable');
        return undefined;
      }
    },
    async save(change) {
      let isSaved = false;
      try {
        await store.update(key, (stored) => {
          const { value, damaged, trouble } = read(stored);
          isSaved = trouble !== 'newer';
          return isSaved ? wrap(format, change(value), damaged) : stored;
        });
        return isSaved;
      } catch {
        report('unavailable');
        return false;
      }
    },
  };
}

export const TROUBLE_MESSAGES: Readonly<Record<Trouble, string>> = {
  unavailable: 'Storage is blocked or full, so scores and settings will not be kept.',
  damaged: 'Some saved data was damaged. The rest is safe, and saving goes on.',
  newer: 'A newer Carom saved this data. It is left as it is, and changes will not be kept.',
};
