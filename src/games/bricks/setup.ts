import * as v from 'valibot';
import { wholeBetween } from '../../contract/schemas.js';
import { id, rulesSchema } from './rules.js';

export const MOST_COLUMNS = 128;
export const MOST_ROWS = 128;
export const MOST_LEVELS = 5000;
export const LONGEST_TITLE = 200;

const cellSchema = v.object({
  column: wholeBetween(0, MOST_COLUMNS - 1),
  row: wholeBetween(0, MOST_ROWS - 1),
  brick: id,
  drop: v.optional(id),
});

const levelSchema = v.object({
  title: v.pipe(v.string(), v.maxLength(LONGEST_TITLE)),
  columns: wholeBetween(1, MOST_COLUMNS),
  /** Bricks and walls. Spaces are left out. */
  cells: v.pipe(v.array(cellSchema), v.maxLength(MOST_COLUMNS * MOST_ROWS)),
});

const uncheckedSetup = v.object({
  rules: rulesSchema,
  levels: v.pipe(v.array(levelSchema), v.minLength(1), v.maxLength(MOST_LEVELS)),
  /** The levels to play, counted from 0. */
  first: wholeBetween(0, MOST_LEVELS),
  last: wholeBetween(0, MOST_LEVELS),
});

export type Cell = v.InferOutput<typeof cellSchema>;
export type Level = v.InferOutput<typeof levelSchema>;
export type Setup = v.InferOutput<typeof uncheckedSetup>;

export const setupSchema = v.pipe(
  uncheckedSetup,
  v.check(
    ({ levels, first, last }) => first <= last && last < levels.length,
    'first and last must name levels, in order',
  ),
  v.check(
    (setup) => setup.levels.every((level) => isSound(level, setup)),
    'a level has a cell out of its grid, two in one place, or one that the rules do not know',
  ),
);

function isSound({ columns, cells }: Level, { rules }: Setup): boolean {
  const places = new Set(cells.map(({ column, row }) => row * columns + column));
  return (
    places.size === cells.length &&
    cells.every(
      ({ column, brick, drop }) =>
        column < columns &&
        Object.hasOwn(rules.bricks, brick) &&
        (drop === undefined || Object.hasOwn(rules.powerUps, drop)),
    )
  );
}
