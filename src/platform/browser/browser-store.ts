import { createStore, del, get, keys, promisifyRequest, update } from 'idb-keyval';
import type { Store } from '../../saves/store.js';

export interface BrowserStore extends Store {
  keys(prefix: string): Promise<string[]>;
  remove(key: string): Promise<void>;
}

export function createBrowserStore(): BrowserStore {
  const saves = createStore('carom', 'saves');
  // These are async so that a browser which throws at once, as it may when storage is blocked,
  // rejects like any other.
  return {
    get: async (key) => get<unknown>(key, saves),
    update: async (key, change) => update(key, change, saves),
    put: async (key, value) =>
      saves('readwrite', (records) => {
        records.put(value, key);
        records.transaction.commit();
        return promisifyRequest(records.transaction);
      }),
    keys: async (prefix) => (await keys<string>(saves)).filter((key) => key.startsWith(prefix)),
    remove: async (key) => del(key, saves),
  };
}
