// One stored value, kept safe. docs/saved-data.md describes the format.
import * as v from 'valibot';
import type { Store } from './store.js';

export type Trouble = 'unavailable' | 'damaged' | 'newer';

export interface RecordFormat<Value> {
  version: number;
  schema: v.GenericSchema<unknown, Value>;
}

export interface SavedRecord<Value> {
  /** Never rejects. `undefined` if nothing usable is stored. */
  load(): Promise<Value | undefined>;
  /** Never rejects. `change` gets what is stored at that moment, maybe by another tab. */
  save(change: (stored: Value | undefined) => Value): Promise<void>;
}

const envelope = v.object({
  version: v.number(),
  value: v.optional(v.unknown()),
  damaged: v.optional(v.unknown()),
});

export function openRecord<Value>(
  store: Store,
  key: string,
  { version, schema }: RecordFormat<Value>,
  report: (trouble: Trouble) => void,
): SavedRecord<Value> {
  function unwrap(stored: unknown): { value?: Value; damaged?: unknown; isNewer?: boolean } {
    if (stored === undefined) return {};
    if (v.is(envelope, stored) && stored.version > version) {
      report('newer');
      return { isNewer: true };
    }
    if (v.is(envelope, stored) && stored.version === version) {
      const parsed = v.safeParse(schema, stored.value);
      if (parsed.success) return { value: parsed.output, damaged: stored.damaged };
    }
    report('damaged');
    return { damaged: stored };
  }

  return {
    async load() {
      try {
        return unwrap(await store.get(key)).value;
      } catch {
        report('unavailable');
        return undefined;
      }
    },
    async save(change) {
      try {
        await store.update(key, (stored) => {
          const { value, damaged, isNewer } = unwrap(stored);
          if (isNewer) return stored;
          // What could not be read is carried along, in case someone can mend it.
          return { version, value: change(value), ...(damaged === undefined ? {} : { damaged }) };
        });
      } catch {
        report('unavailable');
      }
    },
  };
}

export const TROUBLE_MESSAGES: Readonly<Record<Trouble, string>> = {
  unavailable: 'Storage is blocked or full, so scores and settings will not be kept.',
  damaged: 'Some saved data was damaged. The rest is safe, and saving goes on.',
  newer: 'A newer Carom saved this data. It is left as it is, and changes will not be kept.',
};
