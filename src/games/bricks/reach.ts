// Which bricks a ball can never get to.
import { cellOf, placesRound } from './grid.js';
import { drawnBy, rowOf, type PowerUp } from './rows.js';
import type { Rules } from './rules.js';
import { MECHANISMS } from './rules/bonuses.js';
import { rowsOf, type Cell, type Level } from './setup.js';

/**
 * The bricks that have to go and are walled in. It allows for what the player can win on the way:
 * a ball that pierces armour, and blasts, which cross a wall's diagonal.
 */
export function findUnreachable(level: Level, rules: Rules): Cell[] {
  const { columns, cells } = level;
  const rows = rowsOf(level);
  const placed = byPlace(level);
  const kindOf = (cell?: Cell): Rules['bricks'][string] | undefined =>
    cell?.brick === undefined ? undefined : rowOf(rules.bricks, cell.brick);
  const won = { armour: 0, hasBlasts: false };

  function win(row: PowerUp): void {
    const { power } = row;
    const mechanism = power && MECHANISMS.get(power.kind);
    won.armour = Math.max(won.armour, (power && mechanism?.pierces?.(power)) ?? 0);
    won.hasBlasts ||= mechanism?.blasts ?? false;
    for (const drawn of drawnBy(row)) win({ ...rowOf(rules.powerUps, drawn), onCatch: [] });
  }

  function unearth(seed: Pick<Cell, 'column' | 'row'>): void {
    for (const { column, row } of placesRound(seed)) {
      const cell = placed.get(cellOf(level, { column, row }));
      if (cell?.column === column && cell.drop && !cell.brick)
        win(rowOf(rules.powerUps, cell.drop));
    }
  }

  function flood(): Set<number> {
    const hasRoomAbove = rules.grid.y - rules.court.y >= 2 * rules.ball.radius;
    const top = hasRoomAbove ? -1 : 0;
    const edges = rules.paddles.map(({ edge }) => (edge === 'top' ? top : rows));
    const waiting = edges.map((row) => ({ column: 0, row }));
    const reached = new Set<number>();
    const blasted = new Set<number>();
    for (let place = waiting.pop(); place; place = waiting.pop()) {
      const { column, row } = place;
      const at = cellOf(level, place);
      if (column < 0 || column >= columns || row < top || row > rows || reached.has(at)) continue;
      const cell = placed.get(at);
      const kind = kindOf(cell);
      if (kind && kind.armour > won.armour) continue;
      reached.add(at);
      if (kind && cell?.drop) win(rowOf(rules.powerUps, cell.drop));
      waiting.push(
        ...placesRound(place).filter((next) => next.column === column || next.row === row),
      );
      if (kind?.onBreak?.kind === 'grow') unearth(place);
      if (kind) blast(place, won.hasBlasts, blasted);
    }
    return new Set([...reached, ...blasted]);
  }

  /** A blast takes bricks across a diagonal, but opens no way for the ball. */
  function blast(
    from: Pick<Cell, 'column' | 'row'>,
    isForced: boolean,
    blasted: Set<number>,
  ): void {
    const explodes = (at: number): boolean => kindOf(placed.get(at))?.onBreak?.kind === 'explode';
    const waiting = isForced || explodes(cellOf(level, from)) ? [from] : [];
    for (let place = waiting.pop(); place; place = waiting.pop()) {
      for (const next of placesRound(place)) {
        const at = cellOf(level, next);
        if (next.column < 0 || next.column >= columns || blasted.has(at)) continue;
        blasted.add(at);
        if (explodes(at)) waiting.push(next);
      }
    }
  }

  let reached: Set<number>;
  let before: string;
  do {
    before = JSON.stringify(won);
    reached = flood();
  } while (JSON.stringify(won) !== before);
  return cells.filter((cell) => kindOf(cell)?.armour === 0 && !reached.has(cellOf(level, cell)));
}

export function byPlace(level: Level): Map<number, Cell> {
  return new Map(level.cells.map((cell) => [cellOf(level, cell), cell]));
}
