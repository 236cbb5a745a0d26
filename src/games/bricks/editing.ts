// What an editor does to a level. Each gives a new level, and leaves the old one as it was.
import { cellOf, placesRound } from './grid.js';
import { byPlace, findUnreachable } from './reach.js';
import { rowOf } from './rows.js';
import type { Rules } from './rules.js';
import { rowsOf, type Cell, type Level, type Place } from './setup.js';

/** A brush sets the parts that it names, and `undefined` clears a part. */
export type Brush = { brick?: string | undefined; drop?: string | undefined };

export const ERASER: Brush = { brick: undefined, drop: undefined };

export function emptyLevel({ grid }: Rules, title: string): Level {
  return { title, columns: grid.columns, cells: [] };
}

/** The rows that can be painted. */
export function heightOf(level: Level, { grid }: Rules): number {
  return Math.max(grid.rows, rowsOf(level));
}

export function cellAt({ cells }: Level, { column, row }: Place): Cell | undefined {
  return cells.find((cell) => cell.column === column && cell.row === row);
}

/** Gives the same level if nothing changes. */
export function paint(level: Level, places: readonly Place[], brush: Brush): Level {
  const cells = byPlace(level);
  let hasChanged = false;
  for (const { column, row } of places) {
    const at = cellOf(level, { column, row });
    const old = cells.get(at);
    const { brick, drop } = { ...old, ...brush };
    hasChanged ||= brick !== old?.brick || drop !== old?.drop;
    if (brick ?? drop)
      cells.set(at, { column, row, ...(brick && { brick }), ...(drop && { drop }) });
    else cells.delete(at);
  }
  if (!hasChanged) return level;
  return { ...level, cells: [...cells].sort(([a], [b]) => a - b).map(([, cell]) => cell) };
}

export function withMirrorImages({ columns }: Level, places: readonly Place[]): Place[] {
  return places.flatMap((place) => [place, { ...place, column: columns - 1 - place.column }]);
}

/** With no gaps, however fast the pointer went. */
export function lineBetween(from: Place, to: Place): Place[] {
  const steps = Math.max(1, Math.abs(to.column - from.column), Math.abs(to.row - from.row));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    column: Math.round(from.column + ((to.column - from.column) * step) / steps),
    row: Math.round(from.row + ((to.row - from.row) * step) / steps),
  }));
}

/** The cells with the same brick, or none, that are joined to this one side by side. */
export function regionAt(level: Level, rules: Rules, start: Place): Place[] {
  const { columns } = level;
  const rows = heightOf(level, rules);
  const cells = byPlace(level);
  const wanted = cellAt(level, start)?.brick;
  const region = new Map([[cellOf(level, start), start]]);
  for (const place of region.values()) {
    for (const { column, row } of placesRound(place)) {
      const isBeside = column === place.column || row === place.row;
      const isInside = column >= 0 && column < columns && row >= 0 && row < rows;
      const at = cellOf(level, { column, row });
      if (isBeside && isInside && cells.get(at)?.brick === wanted) region.set(at, { column, row });
    }
  }
  return [...region.values()];
}

export function fitsRules({ cells }: Level, { bricks, powerUps }: Rules): boolean {
  return cells.every(
    ({ brick, drop }) => (!brick || brick in bricks) && (!drop || drop in powerUps),
  );
}

/** What keeps a finished level from being cleared. */
export function describeFlaws(level: Level, rules: Rules): string[] {
  if (!hasBrickToBreak(level, rules)) return ['it has no brick to break'];
  const unreachable = findUnreachable(level, rules);
  return unreachable.length > 0 ? [describeWalledIn(unreachable)] : [];
}

function hasBrickToBreak({ cells }: Level, { bricks }: Rules): boolean {
  return cells.some(({ brick }) => brick && rowOf(bricks, brick).armour === 0);
}

function describeWalledIn({ length }: readonly Cell[]): string {
  return `${length === 1 ? '1 brick is' : `${length} bricks are`} walled in, and cannot be reached`;
}

export interface Review {
  unreachable: Cell[];
  warnings: string[];
}

export function review(level: Level, rules: Rules): Review {
  const unreachable = findUnreachable(level, rules);
  const kinds = level.cells.flatMap(({ brick }) => (brick ? rowOf(rules.bricks, brick) : []));
  const hasSeeds = kinds.some(({ onBreak }) => onBreak?.kind === 'grow');
  const warnings = [
    unreachable.length > 0 && `${describeWalledIn(unreachable)}. Each has a ring.`,
    !hasBrickToBreak(level, rules) && 'There is no brick to break yet.',
    !hasSeeds &&
      level.cells.some(({ brick }) => !brick) &&
      'A bonus in an empty cell never falls, unless a seed grows a brick there.',
  ];
  return { unreachable, warnings: warnings.filter((warning) => warning !== false) };
}
