// Lays out a level, and finds its bricks.
import {
  addBox,
  createWorld,
  placeWalls,
  type Point,
  type Rectangle,
} from '../../physics/index.js';
import { PLAIN_FIGURES } from './effects.js';
import { addPaddle } from './paddles.js';
import { rowOf } from './rows.js';
import type { Rules } from './rules.js';
import { levelAt, rowsOf, type Place, type Setup } from './setup.js';
import type { LevelState, Brick, Paddle, State } from './state.js';

const NO_CELL = -1;

/** Paddles stay where `previous` left them. */
export function layLevel(
  setup: Setup,
  level: number,
  tick: number,
  previous: readonly Paddle[] = [],
): LevelState {
  const { rules } = setup;
  const layout = levelAt(setup, level);
  const world = createWorld({ ...rules.field, open: rules.paddles.map(({ edge }) => edge) });
  placeWalls(world, rules.court);
  const { columns, cells } = layout;
  const rows = rowsOf(layout);
  const state: LevelState = {
    level,
    world,
    columns,
    rows,
    // The spare row is for bricks that grow.
    bricks: new Array<Brick | null>(columns * (rows + 1)).fill(null),
    cellOfBody: [],
    buried: cells.filter(({ brick }) => brick === undefined),
    bricksLeft: 0,
    originals: 0,
    originalsLeft: 0,
    nextHealAt: undefined,
    fuses: [],
    flashes: [],
    paddles: rules.paddles.map((paddle, seat) => addPaddle(world, rules, paddle, previous[seat])),
    balls: [],
    heldBalls: [],
    shots: [],
    drops: [],
    effects: [],
    figures: PLAIN_FIGURES,
    powers: [],
    lastCatch: undefined,
    floor: undefined,
    speed: rules.ramp?.from,
    playTicks: 0,
    servedAt: 0,
    brokeAt: 0,
    combo: 0,
    livesLost: 0,
    picked: undefined,
    isHeldUp: false,
    removed: 0,
    exit: undefined,
  };
  for (const { brick, ...cell } of cells)
    if (brick) addBrick(state, rules, { ...cell, brick }, tick);
  state.originals = state.originalsLeft = state.bricksLeft;
  return state;
}

export function addBrick(
  state: LevelState,
  rules: Rules,
  { column, row, brick, drop, isGrown }: Pick<Brick, keyof Place | 'brick' | 'drop' | 'isGrown'>,
  tick: number,
): void {
  const { x, y, width, height } = boxOf(state, rules.grid, { column, row });
  const { hits, armour, heals } = rowOf(rules.bricks, brick);
  const body = addBox(state.world, { x, y, width, height });
  const cell = cellOf(state, { column, row });
  const healsAt = heals && hits < heals.upTo ? tick + heals.firstTicks : undefined;
  const hitsLeft = hits;
  // prettier-ignore
  state.bricks[cell] = { column, row, brick, drop, isGrown, x, y, width, height, body, hitsLeft, healsAt };
  while (state.cellOfBody.length < body) state.cellOfBody.push(NO_CELL);
  state.cellOfBody[body] = cell;
  if (healsAt) state.nextHealAt = Math.min(state.nextHealAt ?? healsAt, healsAt);
  if (armour === 0) state.bricksLeft++;
}

export function hasToGo(rules: Rules, { brick }: Brick): boolean {
  return rowOf(rules.bricks, brick).armour === 0;
}

export function firstToGo({ bricks, setup }: State): Brick | null | undefined {
  return bricks.find((brick) => brick && hasToGo(setup.rules, brick));
}

export function cellOf({ columns }: Pick<LevelState, 'columns'>, { column, row }: Place): number {
  return row * columns + column;
}

export function brickAt(state: LevelState, column: number, row: number): Brick | null {
  if (column < 0 || column >= state.columns) return null;
  return state.bricks[row * state.columns + column] ?? null;
}

/** A body's number is used again once its brick has gone, by a floor or by another brick. */
export function brickOfBody(state: LevelState, body: number): Brick | null {
  const brick = state.bricks[state.cellOfBody[body] ?? NO_CELL];
  return brick?.body === body ? brick : null;
}

export function placesRound({ column, row }: Place): Place[] {
  return [0, 1, 2, 3, 5, 6, 7, 8].map((at) => ({
    column: column - 1 + (at % 3),
    row: row - 1 + Math.floor(at / 3),
  }));
}

export function centreOf({ x, y, width, height }: Rectangle): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function boxOf(
  { columns, rows }: Pick<LevelState, 'columns' | 'rows'>,
  grid: Rules['grid'],
  { column, row }: Place,
): Rectangle {
  const squeezeX = Math.min(1, grid.columns / columns);
  const squeezeY = Math.min(1, grid.rows / rows);
  const top = grid.isCentred ? grid.y + (Math.max(0, grid.rows - rows) * grid.pitchY) / 2 : grid.y;
  return {
    x: grid.x + column * grid.pitchX * squeezeX,
    y: top + row * grid.pitchY * squeezeY,
    width: grid.brickWidth * squeezeX,
    height: grid.brickHeight * squeezeY,
  };
}
