// Lays out a level.
import { addBox, createWorld, placeWalls, type Rectangle } from '../../physics/index.js';
import { addPaddle } from './paddles.js';
import { rowOf, type Rules } from './rules.js';
import type { Cell, Level, Setup } from './setup.js';
import type { Board, Brick, Paddle } from './state.js';

const NO_CELL = -1;

/** Paddles stay where `previous` left them. */
export function layBoard(setup: Setup, level: number, previous: readonly Paddle[] = []): Board {
  const { rules } = setup;
  const layout = setup.levels[level];
  if (!layout) throw new RangeError(`there is no level ${level + 1}`);
  const world = createWorld({ ...rules.field, open: rules.paddles.map(({ edge }) => edge) });
  placeWalls(world, rules.court);
  const paddles = rules.paddles.map((paddle, seat) =>
    addPaddle(world, rules, paddle, previous[seat]),
  );

  const { columns, cells } = layout;
  const rows = cells.reduce((most, { row }) => Math.max(most, row + 1), 0);
  const bricks = new Array<Brick | null>(columns * rows).fill(null);
  const cellOfBody: number[] = [];
  let bricksLeft = 0;
  for (const cell of cells) {
    const box = boxOf(cell, layout, rows, rules.grid);
    const { hits, armour } = rowOf(rules.bricks, cell.brick);
    const body = addBox(world, box);
    const index = cell.row * columns + cell.column;
    bricks[index] = { ...cell, ...box, body, hitsLeft: hits };
    while (cellOfBody.length < body) cellOfBody.push(NO_CELL);
    cellOfBody[body] = index;
    if (armour === 0) bricksLeft++;
  }
  return {
    level,
    world,
    columns,
    bricks,
    cellOfBody,
    bricksLeft,
    paddles,
    balls: [],
    drops: [],
    effects: [],
  };
}

export function brickAt(board: Board, column: number, row: number): Brick | null {
  if (column < 0 || column >= board.columns) return null;
  return board.bricks[row * board.columns + column] ?? null;
}

export function brickOfBody(board: Board, body: number): Brick | null {
  return board.bricks[board.cellOfBody[body] ?? NO_CELL] ?? null;
}

function boxOf(cell: Cell, { columns }: Level, rows: number, grid: Rules['grid']): Rectangle {
  const squeezeX = Math.min(1, grid.columns / columns);
  const squeezeY = Math.min(1, grid.rows / rows);
  return {
    x: grid.x + cell.column * grid.pitchX * squeezeX,
    y: grid.y + cell.row * grid.pitchY * squeezeY,
    width: grid.brickWidth * squeezeX,
    height: grid.brickHeight * squeezeY,
  };
}
