import * as v from 'valibot';
import { revision, wholeBetween } from '../../contract/schemas.js';
import { seatsSchema } from '../../contract/sides.js';
import { id } from './rows.js';
import { lives, rulesSchema } from './rules.js';

export const MOST_COLUMNS = 128;
export const MOST_ROWS = 128;
export const MOST_LEVELS = 5000;
export const LONGEST_TITLE = 200;
export const LONGEST_PAR = 3600;

const text = v.pipe(v.string(), v.maxLength(LONGEST_TITLE));

const cellSchema = v.strictObject({
  column: wholeBetween(0, MOST_COLUMNS - 1),
  row: wholeBetween(0, MOST_ROWS - 1),
  /** A power-up in an empty cell waits for a brick to grow there. */
  brick: v.optional(id),
  drop: v.optional(id),
});

const levelSchema = v.strictObject({
  title: text,
  author: v.optional(text),
  /** Which surroundings it is drawn in, where the rules' theme has several. */
  world: v.optional(text),
  /** A line shown before the serve. */
  note: v.optional(text),
  /** The seconds within which it earns a star. */
  par: v.optional(wholeBetween(1, LONGEST_PAR)),
  columns: wholeBetween(1, MOST_COLUMNS),
  /** Bricks and walls. Spaces are left out. */
  cells: v.pipe(v.array(cellSchema), v.maxLength(MOST_COLUMNS * MOST_ROWS)),
});

export const uncheckedSetup = v.strictObject({
  revision,
  rules: rulesSchema,
  levels: v.pipe(v.array(levelSchema), v.minLength(1), v.maxLength(MOST_LEVELS)),
  /** The levels to play, counted from 0. */
  first: wholeBetween(0, MOST_LEVELS),
  last: wholeBetween(0, MOST_LEVELS),
  /** How many of its set's levels come before these, and what the player brings from them. */
  before: v.optional(wholeBetween(0, MOST_LEVELS)),
  carried: v.optional(v.strictObject({ score: wholeBetween(0, Number.MAX_SAFE_INTEGER), lives })),
  /** By default, people. */
  seats: v.optional(seatsSchema),
});

export type Cell = v.InferOutput<typeof cellSchema>;
export type Place = Pick<Cell, 'column' | 'row'>;
export type Level = v.InferOutput<typeof levelSchema>;
export type Setup = v.InferOutput<typeof uncheckedSetup>;

export function levelAt({ levels }: Pick<Setup, 'levels'>, index: number): Level {
  const level = levels[index];
  if (!level) throw new RangeError(`there is no level ${index + 1}`);
  return level;
}

export function rowsOf({ cells }: Level): number {
  return cells.reduce((most, { row }) => Math.max(most, row + 1), 0);
}
