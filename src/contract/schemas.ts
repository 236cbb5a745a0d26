// Pieces that set-up schemas are made of. Every number is bounded, since a set-up may come from a
// file or a link.
import * as v from 'valibot';

const LONGEST_MESSAGE = 300;
const LONGEST_SIGN = 120;
/** What a field or a member of a union could be called. Anything else in its place is damage. */
const NAME = /^[a-z][\w-]{0,31}$/i;

/** What was refused is not damaged: a later version can open it, so it must be kept. */
export class NewerError extends Error {
  constructor(sign: string) {
    super(`it was made by a newer Carom (${sign}), so update Carom to open it`);
  }
}

/** A set-up's `revision`, which is 1 if absent. `revised` holds it to those that the game knows. */
export const revision = v.optional(wholeBetween(1, Number.MAX_SAFE_INTEGER));

const latestRevisions = new WeakMap<object, number>();

/**
 * Marks the schema of one of Carom's own games, whose objects are all strict. What it does not know
 * can only come from a newer Carom, which cannot be said of anyone else's game.
 */
export function revised<Schema extends v.GenericSchema>(latest: number, schema: Schema): Schema {
  latestRevisions.set(schema, latest);
  return schema;
}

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
  const latest = latestRevisions.get(schema);
  // This comes first, since a later revision may have changed any other field.
  if (latest !== undefined && v.is(v.object({ revision }), setup) && (setup.revision ?? 1) > latest)
    throw new NewerError(`revision ${setup.revision} of its game; this one plays up to ${latest}`);
  const result = v.safeParse(schema, setup, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const place = v.getDotPath(issue) ?? 'its top level';
  const unknown = latest === undefined ? undefined : unknownIn(issue, place);
  if (unknown) throw new NewerError(oneLine(`this one does not know ${unknown}`, LONGEST_SIGN));
  throw new Error(oneLine(`bad set-up at ${place}: ${issue.message}`, LONGEST_MESSAGE));
}

/** The field, or the member of a union, that the schema has never heard of. */
function unknownIn({ type, expected, input }: v.GenericIssue, place: string): string | undefined {
  if (typeof input !== 'string' || !NAME.test(input)) return undefined;
  if (type === 'strict_object' && expected === 'never') return place;
  const isMember = type === 'variant' || type === 'picklist';
  // A variant also complains of text that stands in place of its whole object.
  return isMember && expected !== 'Object' ? `"${input}" as ${place}` : undefined;
}

/** A message quotes the set-up, and a file may put line ends or megabytes there. */
function oneLine(text: string, longest: number): string {
  return text.slice(0, longest).replace(/\p{Cc}/gu, ' ');
}

export function fewOf<Item>(
  item: v.GenericSchema<unknown, Item>,
): v.GenericSchema<unknown, Item[]> {
  return v.pipe(v.array(item), v.maxLength(16));
}

export const keyList = fewOf(v.pipe(v.string(), v.maxLength(32)));
