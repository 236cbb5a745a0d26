import * as v from 'valibot';
import { revised, revision, wholeBetween } from '../../contract/schemas.js';
import { seatsSchema } from '../../contract/sides.js';
import { REVISION } from './revisions.js';
import { id, namedBy } from './rows.js';
import { lives, rulesSchema, type Rules } from './rules.js';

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

const uncheckedSetup = v.strictObject({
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

export const setupSchema = revised(
  REVISION,
  v.pipe(
    uncheckedSetup,
    v.check(
      ({ levels, first, last }) => first <= last && last < levels.length,
      'first and last must name levels, in order',
    ),
    v.check(({ rules }) => hasAllRows(rules), 'the rules name a row that they do not have'),
    v.check(
      (setup) => setup.levels.every((level) => isSound(level, setup)),
      'a level has a cell out of its grid, two in one place, or one that the rules do not know',
    ),
  ),
);

export function levelAt({ levels }: Pick<Setup, 'levels'>, index: number): Level {
  const level = levels[index];
  if (!level) throw new RangeError(`there is no level ${index + 1}`);
  return level;
}

export function rowsOf({ cells }: Level): number {
  return cells.reduce((most, { row }) => Math.max(most, row + 1), 0);
}

function hasAllRows({ bricks, powerUps }: Rules): boolean {
  const grown = Object.values(bricks).flatMap(({ onBreak }) =>
    onBreak?.kind === 'grow' ? onBreak.bricks : [],
  );
  return (
    grown.every((brick) => Object.hasOwn(bricks, brick)) &&
    Object.values(powerUps).every((row) =>
      namedBy(row).every((named) => Object.hasOwn(powerUps, named)),
    )
  );
}

function isSound({ columns, cells }: Level, { rules }: Setup): boolean {
  const places = new Set(cells.map(({ column, row }) => row * columns + column));
  return (
    places.size === cells.length &&
    cells.every(
      ({ column, brick, drop }) =>
        column < columns &&
        (brick === undefined || Object.hasOwn(rules.bricks, brick)) &&
        (drop === undefined || Object.hasOwn(rules.powerUps, drop)),
    )
  );
}
