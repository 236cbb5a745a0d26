// Bricks that come back: those that a seed grows, and those that heal.
import { randomChoice } from '../../contract/random.js';
import { clamp, distanceBetween } from '../../contract/vectors.js';
import { readBall, type Rectangle } from '../../physics/index.js';
import { addBrick, boxOf, brickAt, centreOf, placesRound } from './grid.js';
import type { Emit } from './events.js';
import { rowOf } from './rows.js';
import type { Brick, State } from './state.js';

/** Returns whether any grew. One may grow a row below the grid, but never on a ball. */
export function growRound(state: State, seed: Brick, kinds: readonly string[]): boolean {
  const { rules } = state.setup;
  const empty = placesRound(seed).filter(
    ({ column, row }) =>
      column >= 0 &&
      column < state.columns &&
      row >= 0 &&
      row <= state.rows &&
      !brickAt(state, column, row) &&
      !holdsBall(state, boxOf(state, rules.grid, { column, row })),
  );
  for (const { column, row } of empty) {
    const buried = state.buried.find((cell) => cell.column === column && cell.row === row);
    state.buried = state.buried.filter((cell) => cell !== buried);
    const brick = randomChoice(state.random, kinds);
    addBrick(state, rules, { column, row, brick, drop: buried?.drop, isGrown: true }, state.tick);
  }
  return empty.length > 0;
}

export function healBricks(state: State, emit: Emit): void {
  if (state.nextHealAt === undefined || state.tick < state.nextHealAt) return;
  let nextHealAt: number | undefined;
  state.bricks.forEach((brick, cell) => {
    const heals = brick && rowOf(state.setup.rules.bricks, brick.brick).heals;
    if (!heals || brick.healsAt === undefined) return;
    let healsAt: number | undefined = brick.healsAt;
    if (healsAt <= state.tick) {
      const hitsLeft = Math.min(heals.upTo, brick.hitsLeft + 1);
      healsAt = hitsLeft < heals.upTo ? state.tick + heals.ticks : undefined;
      state.bricks[cell] = { ...brick, hitsLeft, healsAt };
      const { x, y } = centreOf(brick);
      emit('heal', x, y);
    }
    if (healsAt !== undefined) nextHealAt = Math.min(nextHealAt ?? healsAt, healsAt);
  });
  state.nextHealAt = nextHealAt;
}

function holdsBall(state: State, { x, y, width, height }: Rectangle): boolean {
  return [...state.balls.map(({ id }) => id), ...state.shots].some((id) => {
    const ball = readBall(state.world, id);
    const nearest = { x: clamp(ball.x, x, x + width), y: clamp(ball.y, y, y + height) };
    return distanceBetween(ball, nearest) < state.setup.rules.ball.radius;
  });
}
