// The bricks and keys that `lbreakout` and `campaign` share.
import { TICKS_PER_SECOND } from '../../../contract/game.js';
import type { BrickKind } from '../rows.js';
import type { Rules } from '../rules.js';

export const seconds = (count: number): number => Math.round(count * TICKS_PER_SECOND);

export const FUSE_TICKS = seconds(0.15);

function brick(hits: number, breakPoints: number, more: Partial<BrickKind> = {}): BrickKind {
  return { hits, armour: 0, hitPoints: 0, breakPoints, ...more };
}

const plain = brick(1, 100);
const heals = { upTo: 3, firstTicks: seconds(4), ticks: seconds(4) };
const SPROUTS = ['green', 'blue', 'yellow', 'pink', 'white', 'grey'];

/** Each with its token in a level file. */
const BRICK_ROWS: readonly (readonly [token: string, id: string, BrickKind])[] = [
  ['R', 'red', plain],
  ['O', 'orange', plain],
  ['Y', 'yellow', plain],
  ['G', 'green', plain],
  ['C', 'cyan', plain],
  ['B', 'blue', plain],
  ['P', 'purple', plain],
  ['M', 'pink', plain],
  ['N', 'brown', plain],
  ['I', 'white', plain],
  ['K', 'grey', plain],
  ['1', 'slate-1', plain],
  ['2', 'slate-2', brick(2, 200)],
  ['3', 'slate-3', brick(3, 300)],
  ['V', 'hidden', brick(4, 400)],
  ['H1', 'healing-1', brick(1, 200, { heals })],
  ['H2', 'healing-2', brick(2, 400, { heals })],
  ['H', 'healing-3', brick(3, 600, { heals })],
  ['X', 'dynamite', brick(1, 200, { onBreak: { kind: 'explode', ticks: FUSE_TICKS } })],
  ['Z', 'seed', brick(1, 200, { onBreak: { kind: 'grow', bricks: SPROUTS } })],
  ['A', 'armour', brick(1, 1000, { armour: 1 })],
  ['Q', 'chaos', brick(1, 1000, { armour: 1, scatters: true })],
  ['W', 'bedrock', brick(1, 0, { armour: 2 })],
];

export const BRICKS: Rules['bricks'] = Object.fromEntries(
  BRICK_ROWS.map(([, id, row]) => [id, row]),
);
export const TOKENS: Rules['tokens'] = Object.fromEntries(
  BRICK_ROWS.map(([token, id]) => [token, { brick: id }]),
);

export const KEYS = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  serve: ['Enter', 'Space'],
};
