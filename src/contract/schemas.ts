// Pieces that set-up schemas are made of. Every number is bounded, since a set-up may come from a
// file or a link.
import * as v from 'valibot';

const LONGEST_MESSAGE = 300;

export function between(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(least), v.maxValue(most));
}

export function wholeBetween(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(between(least, most), v.integer());
}

/** Checks a set-up, and throws one line that names the first thing wrong with it. */
export function parseSetup<Setup>(
  schema: v.GenericSchema<unknown, Setup> | undefined,
  setup: unknown,
): Setup {
  if (!schema) return setup as Setup;
  const result = v.safeParse(schema, setup, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const message = `bad set-up at ${v.getDotPath(issue) ?? 'its top level'}: ${issue.message}`;
  // It quotes the set-up, and a file may put line ends or megabytes there.
  throw new Error(message.slice(0, LONGEST_MESSAGE).replace(/\p{Cc}/gu, ' '));
}

export function fewOf<Item>(
  item: v.GenericSchema<unknown, Item>,
): v.GenericSchema<unknown, Item[]> {
  return v.pipe(v.array(item), v.maxLength(16));
}

export const keyList = fewOf(v.pipe(v.string(), v.maxLength(32)));
