import * as v from 'valibot';
import { openRecord, type SavedRecord, type Trouble } from './record.js';
import type { Store } from './store.js';

const schema = v.object({ isMuted: v.boolean() });

/** What holds for every game. */
export type Settings = v.InferOutput<typeof schema>;

export function openSettings(
  store: Store,
  report: (trouble: Trouble) => void,
): SavedRecord<Settings> {
  return openRecord(store, 'settings', { version: 1, schema }, report);
}
