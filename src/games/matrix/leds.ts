// Which LEDs are lit: the whole game's picture, for a screen or for a real matrix.
import { cellOfPaddle } from './paddle.js';
import { LAST, SIZE, type State } from './state.js';

/** Each digit is four columns of seven rows; bit `y` of a column is row `y`. */
const DIGITS = [
  [0x3e, 0x41, 0x41, 0x3e],
  [0x00, 0x42, 0x7f, 0x40],
  [0x62, 0x51, 0x49, 0x46],
  [0x22, 0x49, 0x49, 0x36],
  [0x1c, 0x12, 0x7f, 0x10],
  [0x27, 0x45, 0x45, 0x39],
  [0x3e, 0x49, 0x49, 0x32],
  [0x01, 0x71, 0x0d, 0x03],
  [0x36, 0x49, 0x49, 0x36],
  [0x26, 0x49, 0x49, 0x3e],
];
const TICKS_PER_COLUMN = 14;

/** Eight rows, top first; bit `x` of a row is column `x`. */
export function litRows(state: State): number[] {
  if (state.phase === 'ending' || state.phase === 'over') return scoreRows(state);
  const rows = new Array<number>(SIZE).fill(0);
  rows[0] = state.dots;
  rows[LAST] = rowOf((column) => cellOfPaddle(state, column) !== undefined);
  const { x, y } = state.ball;
  const under = rows[y];
  if (under !== undefined) rows[y] = under ^ (1 << x);
  return rows;
}

/** How long the score takes to come in on the right and go out on the left. */
export function scrollLength(score: number): number {
  return (SIZE + scoreColumns(score).length) * TICKS_PER_COLUMN;
}

function scoreRows({ score, scrollTicks }: State): number[] {
  const columns = scoreColumns(score);
  const first = Math.floor(scrollTicks / TICKS_PER_COLUMN) - SIZE;
  return Array.from({ length: SIZE }, (_, y) =>
    rowOf((x) => (((columns[first + x] ?? 0) >> y) & 1) === 1),
  );
}

function scoreColumns(score: number): number[] {
  return [...`${score}`].flatMap((digit) => [...(DIGITS[Number(digit)] ?? []), 0]);
}

function rowOf(isActive: (column: number) => boolean): number {
  let row = 0;
  for (let column = 0; column < SIZE; column++) if (isActive(column)) row |= 1 << column;
  return row;
}
