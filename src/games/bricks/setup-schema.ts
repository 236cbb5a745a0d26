// Checks a whole set-up, which may come from a file or a link.
import * as v from 'valibot';
import { revised } from '../../contract/schemas.js';
import type { Mechanisms } from './mechanism.js';
import { REVISION } from './revisions.js';
import { drawnBy, id, powerUp } from './rows.js';
import { rulesSchema, type Rules } from './rules.js';
import { uncheckedSetup, type Level, type Setup } from './setup.js';

/** A power of any other mechanism is refused as newer. */
export function setupSchemaWith(mechanisms: Mechanisms): v.GenericSchema<unknown, Setup> {
  const schemas = [...mechanisms.values()].map(({ kind, fields }) =>
    v.strictObject({ kind: v.literal(kind), ...fields }),
  );
  const power = v.optional(v.variant('kind', schemas));
  const powerUps = v.record(id, v.strictObject({ ...powerUp.entries, power }));
  const rules = v.strictObject({ ...rulesSchema.entries, powerUps });
  return revised(
    REVISION,
    v.pipe(
      v.strictObject({ ...uncheckedSetup.entries, rules }),
      v.check(
        ({ levels, first, last }) => first <= last && last < levels.length,
        'first and last must name levels, in order',
      ),
      v.check(
        (setup) => hasAllRows(setup.rules, mechanisms),
        'the rules name a row that they do not have',
      ),
      v.check(
        (setup) => setup.levels.every((level) => isSound(level, setup)),
        'a level has a cell out of its grid, two in one place, or one that the rules do not know',
      ),
    ),
  );
}

function hasAllRows({ bricks, powerUps }: Rules, mechanisms: Mechanisms): boolean {
  const grown = Object.values(bricks).flatMap(({ onBreak }) =>
    onBreak?.kind === 'grow' ? onBreak.bricks : [],
  );
  const named = Object.values(powerUps).flatMap((row) => [
    ...drawnBy(row),
    ...((row.power && mechanisms.get(row.power.kind)?.names?.(row.power)) ?? []),
  ]);
  return (
    grown.every((brick) => Object.hasOwn(bricks, brick)) &&
    named.every((each) => Object.hasOwn(powerUps, each))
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
