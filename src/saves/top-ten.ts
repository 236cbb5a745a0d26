// The best results of one game under one ranking, with their players' initials.
import * as v from 'valibot';
import { openRecord, type SavedRecord, type Trouble } from './record.js';
import type { Store } from './store.js';

export const PLACES = 10;
/** More are kept than are shown, so that merging two devices' tables drops nobody. */
const MOST_KEPT = 200;

const entrySchema = v.object({
  id: v.number(),
  initials: v.string(),
  value: v.number(),
  date: v.string(),
});
export const TOP_TEN = { version: 1, schema: v.array(entrySchema) };

export type Entry = v.InferOutput<typeof entrySchema>;

export function openTopTen(
  store: Store,
  name: string,
  report: (trouble: Trouble) => void,
): SavedRecord<Entry[]> {
  return openRecord(store, `top/${name}`, TOP_TEN, report);
}

/** One game has one entry: its best, and then its latest. Of equal results, the earlier is ahead. */
export function withEntries(table: readonly Entry[], added: readonly Entry[]): Entry[] {
  const byId = new Map(table.map((entry) => [entry.id, entry]));
  for (const entry of added)
    if (entry.value >= (byId.get(entry.id)?.value ?? 0)) byId.set(entry.id, entry);
  return [...byId.values()].sort((a, b) => b.value - a.value).slice(0, MOST_KEPT);
}
