// The best results of one game under one ranking, with their players' initials.
import * as v from 'valibot';
import type { RecordFormat } from './record.js';

export const PLACES = 10;
export const NO_INITIALS = '---';
/** More are kept than are shown, so that merging two devices' tables drops nobody. */
const MOST_KEPT = 200;

const entrySchema = v.object({
  id: v.number(),
  initials: v.string(),
  value: v.number(),
  date: v.string(),
});

export type Entry = v.InferOutput<typeof entrySchema>;

export const TOP_TEN: RecordFormat<Entry[]> = {
  version: 1,
  schema: v.array(entrySchema),
  merge: (here, there) => withEntries(there, here),
};

/** Those last typed. */
export const INITIALS: RecordFormat<string> = { version: 1, schema: v.string() };

/** One game has one entry: its best, and then its latest. Of equal results, the earlier is ahead. */
export function withEntries(table: readonly Entry[], added: readonly Entry[]): Entry[] {
  const byId = new Map(table.map((entry) => [entry.id, entry]));
  for (const entry of added)
    if (entry.value >= (byId.get(entry.id)?.value ?? 0)) byId.set(entry.id, entry);
  return [...byId.values()].sort((a, b) => b.value - a.value).slice(0, MOST_KEPT);
}
