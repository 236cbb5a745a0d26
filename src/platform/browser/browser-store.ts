import { createStore, del, get, keys, update } from 'idb-keyval';
import type { Store } from '../../saves/store.js';
import { finishJournal } from './journal.js';

export interface BrowserStore extends Store {
  keys(prefix: string): Promise<string[]>;
  remove(key: string): Promise<void>;
}

let opened: BrowserStore | undefined;
let firstSaveListener: (() => void) | undefined;

/** Calls the listener once, when this page first saves anything. */
export function onFirstSave(listener: () => void): void {
  firstSaveListener = listener;
}

/** There is one for the page, so that reads and writes happen in the order they are asked for. */
export function openBrowserStore(): BrowserStore {
  if (opened) return opened;
  const saves = createStore('carom', 'saves');
  // These are async so that a browser which throws at once, as it may when storage is blocked,
  // rejects like any other.
  const store: BrowserStore = {
    get: async (key) => get<unknown>(key, saves),
    async update(key, change) {
      await update(key, change, saves);
      const listener = firstSaveListener;
      firstSaveListener = undefined;
      listener?.();
    },
    keys: async (prefix) => (await keys<string>(saves)).filter((key) => key.startsWith(prefix)),
    remove: async (key) => del(key, saves),
  };
  // Opening the database takes a while, so it starts before anything is wanted from it.
  store.get('').catch(() => undefined);
  finishJournal(store);
  // Another tab may have closed since this one opened.
  addEventListener('focus', () => finishJournal(store));
  return (opened = store);
}
