// A browser may drop the IndexedDB writes of a page that is going. Those to localStorage need no wait.
// So a hidden page notes there what it has yet to save, and the next page finishes the job.
import { fromJson, toJson } from '../../saves/record-json.js';
import type { Store } from '../../saves/store.js';

const PREFIX = 'carom-journal-1/';
/** It is a `Blob`, which cannot be read without waiting. */
const UNNOTED = 'picture';

interface Unsaved {
  stored?: unknown;
  changes: ((stored: unknown) => unknown)[];
}

const records = new Map<string, Unsaved>();

export function withJournal(store: Store): Store {
  // On the window, so that it comes after whatever saves when the document is hidden.
  addEventListener('visibilitychange', noteAll);
  return {
    get: async (key) => (recordAt(key).stored = await store.get(key)),
    async update(key, change) {
      const record = recordAt(key);
      record.changes.push(change);
      if (document.hidden) note(record, key);
      try {
        let written: unknown;
        await store.update(key, (stored) => (written = change(stored)));
        record.stored = written;
      } finally {
        record.changes.shift();
        if (record.changes.length === 0) inLocalStorage((items) => items.removeItem(PREFIX + key));
      }
    },
  };
}

/** A record that holds none of its noted values has been saved since, and is left alone. */
export function finishJournal(store: Store): void {
  inLocalStorage((items) => {
    for (const name of Object.keys(items).filter((each) => each.startsWith(PREFIX))) {
      store
        .update(name.slice(PREFIX.length), (stored) => {
          const values = fromJson(items.getItem(name) ?? '[]') as unknown[];
          const text = toJson(stored ?? null);
          return values.some((value) => toJson(value) === text) ? values.at(-1) : stored;
        })
        .then(() => items.removeItem(name))
        .catch(() => undefined);
    }
  });
}

function recordAt(key: string): Unsaved {
  const record = records.get(key) ?? { changes: [] };
  if (key !== UNNOTED) records.set(key, record);
  return record;
}

function noteAll(): void {
  records.forEach(note);
}

/** Any of the changes may yet get through, so each value on the way is noted. */
function note({ stored, changes }: Unsaved, key: string): void {
  if (changes.length === 0 || !records.has(key)) return;
  const values = [stored];
  for (const change of changes) values.push(change(values.at(-1)));
  inLocalStorage((items) => items.setItem(PREFIX + key, toJson(values)));
}

function inLocalStorage(use: (items: Storage) => void): void {
  try {
    use(localStorage);
  } catch {
    // It is blocked or full. The write itself is still under way, and reports its own trouble.
  }
}
