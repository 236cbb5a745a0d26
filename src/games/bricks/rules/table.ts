// The bricks and bonuses that `lbreakout` and `campaign` share.
import { TICKS_PER_SECOND } from '../../../contract/game.js';
import type { Action, BrickKind, Power, PowerUp } from '../rows.js';
import type { Rules } from '../rules.js';

export const seconds = (count: number): number => Math.round(count * TICKS_PER_SECOND);

const FUSE_TICKS = seconds(0.15);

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

export function once(...onCatch: Action[]): PowerUp {
  return { onCatch, modifiers: {}, lasts: { kind: 'instant' }, again: 'extend', cancels: [] };
}

export function timed(count: number, power?: Power, more: Partial<PowerUp> = {}): PowerUp {
  return {
    ...once(),
    lasts: { kind: 'ticks', count: seconds(count) },
    ...(power && { power }),
    ...more,
  };
}

const bad = (row: PowerUp): PowerUp => ({ ...row, isBad: true });
const unpulled = (row: PowerUp): PowerUp => ({ ...row, resistsMagnets: true });
const POINTS = [200, 500, 1000, 2000, 5000, 10_000];

const KNOWN: Rules['powerUps'] = {
  ...Object.fromEntries(
    POINTS.map((points) => [`points-${points}`, once({ kind: 'score', points })]),
  ),
  gold: timed(20, { kind: 'shower', drop: 'points-1000' }),
  wide: once({ kind: 'resize', by: 18 }),
  life: once({ kind: 'gainLife' }),
  sticky: timed(20, { kind: 'sticky' }),
  energy: timed(5, { kind: 'pierce', armour: 1 }, { cancels: ['explosive', 'weak'] }),
  explosive: timed(10, { kind: 'explosive', ticks: FUSE_TICKS }, { cancels: ['energy', 'weak'] }),
  ball: once({ kind: 'serve' }),
  floor: timed(10, { kind: 'floor', depth: 20, fadeTicks: seconds(1) }),
  gun: timed(5, { kind: 'gun', ticks: seconds(0.15), speed: 200 }),
  slow: timed(20, undefined, { modifiers: { ramp: 0.1 }, cancels: ['fast'] }),
  joker: once({ kind: 'gather' }),
  time: unpulled(once({ kind: 'extendEffects', ticks: seconds(7) })),
  magnet: timed(20, { kind: 'magnet', pullsBad: false, speed: 50 }, { cancels: ['jinx'] }),
  narrow: bad(once({ kind: 'resize', by: -18 })),
  frozen: bad(timed(1, { kind: 'frozen' }, { again: 'renew' })),
  fast: bad(timed(20, undefined, { modifiers: { ramp: 10 }, cancels: ['slow'] })),
  dark: bad(timed(20, { kind: 'dark' })),
  chaos: bad(timed(10, { kind: 'chaos' })),
  ghost: bad(timed(20, { kind: 'ghost', ticks: seconds(0.2) })),
  weak: bad(timed(10, { kind: 'weak', chance: 0.4 }, { cancels: ['energy', 'explosive'] })),
  jinx: bad(timed(20, { kind: 'magnet', pullsBad: true, speed: 50 }, { cancels: ['magnet'] })),
  reset: bad(unpulled(once({ kind: 'endEffects' }))),
};

export const BONUSES: Rules['powerUps'] = {
  ...KNOWN,
  random: unpulled(once({ kind: 'anyOf', powerUps: Object.keys(KNOWN) })),
};

export const KEYS = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  serve: ['Enter', 'Space'],
};
