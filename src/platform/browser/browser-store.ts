import { createStore, get, update } from 'idb-keyval';
import type { Store } from '../../saves/store.js';

export function createBrowserStore(): Store {
  const saves = createStore('carom', 'saves');
  // These are async so that a browser which throws at once, as it may when storage is blocked,
  // rejects like any other.
  return {
    get: async (key) => get<unknown>(key, saves),
    update: async (key, change) => update(key, change, saves),
  };
}
