// The power-ups of the campaign and of LBreakout. A row holds all that there is to one: its rule,
// its mechanism, its name and its picture. Only the rule goes into a set-up, and so into a replay.
import type { Icon } from '../art/icons.js';
import type { Mechanism, Mechanisms } from '../mechanism.js';
import { chaos } from '../powers/chaos.js';
import { dark } from '../powers/dark.js';
import { explosive } from '../powers/explosive.js';
import { floor } from '../powers/floor.js';
import { frozen } from '../powers/frozen.js';
import { ghost } from '../powers/ghost.js';
import { gun } from '../powers/gun.js';
import { magnet } from '../powers/magnet.js';
import { pierce } from '../powers/pierce.js';
import { shower } from '../powers/shower.js';
import { sticky } from '../powers/sticky.js';
import { weak } from '../powers/weak.js';
import type { Action, Power, PowerUp } from '../rows.js';
import type { Rules } from '../rules.js';
import { FUSE_TICKS, seconds } from './brick-kinds.js';

interface Bonus extends Icon {
  rule: PowerUp;
  mechanism?: Mechanism;
}

type Bonuses = Readonly<Record<string, Bonus>>;

export function rulesOf(bonuses: Bonuses): Rules['powerUps'] {
  return Object.fromEntries(Object.entries(bonuses).map(([id, { rule }]) => [id, rule]));
}

function once(...onCatch: Action[]): PowerUp {
  return { onCatch, modifiers: {}, lasts: { kind: 'instant' }, again: 'extend', cancels: [] };
}

function timed(count: number, more: Partial<PowerUp>): PowerUp {
  return { ...once(), lasts: { kind: 'ticks', count: seconds(count) }, ...more };
}

/** For `count` seconds it has this mechanism, with these fields. */
function powered<Own extends Power>(
  count: number,
  mechanism: Mechanism<Own>,
  fields: Omit<Own, 'kind'>,
  more: Partial<PowerUp> = {},
): Pick<Bonus, 'rule' | 'mechanism'> {
  return { rule: timed(count, { power: { kind: mechanism.kind, ...fields }, ...more }), mechanism };
}

const unpulled = (rule: PowerUp): PowerUp => ({ ...rule, resistsMagnets: true });

function bad(bonus: Omit<Bonus, 'colour'>): Bonus {
  return { ...bonus, rule: { ...bonus.rule, isBad: true }, colour: '#ff5c6c', isPointed: true };
}

function prize(points: number, figure: string, text = figure): Bonus {
  return { rule: once({ kind: 'score', points }), label: `${figure} points`, colour: GOLD, text };
}

const [GOLD, GREEN, BLUE, VIOLET, ORANGE] = ['#ffd53d', '#7cf0a5', '#8fe3ff', '#e2a8ff', '#ffab5e'];
const MAGNET = [-8, -9, -8, 2, -5, 7, 0, 9, 5, 7, 8, 2, 8, -9];

/** The campaign has these, besides PiBreaker's and LBreakout's. */
// prettier-ignore
export const CAMPAIGN_BONUSES: Bonuses = {
  heavy: {
    rule: timed(15, { modifiers: { damage: 10 } }),
    label: 'One-hit ball', colour: ORANGE,
    lines: [[-8, 10, 4, -3], [-2, -9, 10, 2], [1, -11, 12, -1]],
  },
  shooter: {
    ...powered(6, gun, { ticks: seconds(0.25), speed: 600, isAutomatic: true }),
    label: 'Shooter', colour: ORANGE, lines: [[-7, 9, 0, 3, 7, 9], [-7, -2, 0, -8, 7, -2]],
  },
};

// prettier-ignore
const KNOWN: Bonuses = {
  'points-200': prize(200, '200'),
  'points-500': prize(500, '500'),
  'points-1000': prize(1000, '1,000', '1K'),
  'points-2000': prize(2000, '2,000', '2K'),
  'points-5000': prize(5000, '5,000', '5K'),
  'points-10000': prize(10_000, '10,000', '10K'),
  gold: {
    ...powered(20, shower, { drop: 'points-1000' }),
    label: 'Gold shower', colour: GOLD,
    discs: [[-9, 4, 4], [0, 7, 4], [9, 4, 4]],
    lines: [[-9, -10, -9, -4], [0, -8, 0, -1], [9, -10, 9, -4]],
  },
  wide: {
    rule: once({ kind: 'resize', by: 18 }),
    label: 'Wider', colour: GREEN,
    lines: [[-12, 0, 12, 0], [-7, -6, -13, 0, -7, 6], [7, -6, 13, 0, 7, 6]],
  },
  life: {
    rule: once({ kind: 'gainLife' }),
    label: 'Extra life', colour: '#ffa3c2',
    discs: [[-5, -3, 6], [5, -3, 6], [0, 2, 5]],
    lines: [[-9, 0, 0, 9, 9, 0]],
  },
  sticky: {
    ...powered(20, sticky, {}),
    label: 'Sticky paddle', colour: GREEN,
    discs: [[0, -3, 5.5]],
    lines: [[-12, 6, 12, 6], [-8, 6, -8, 10], [0, 6, 0, 11], [8, 6, 8, 9]],
  },
  energy: {
    ...powered(5, pierce, { armour: 1 }, { cancels: ['explosive', 'weak'] }),
    label: 'Energy ball', colour: BLUE, lines: [[4, -11, -6, 1, 6, -1, -4, 11]],
  },
  explosive: {
    ...powered(10, explosive, { ticks: FUSE_TICKS }, { cancels: ['energy', 'weak'] }),
    label: 'Explosive ball', colour: ORANGE, discs: [[-2, 3, 8]], lines: [[2, -3, 6, -9, 11, -8]],
  },
  ball: {
    rule: once({ kind: 'serve' }),
    label: 'Extra ball', colour: VIOLET,
    discs: [[6, 0, 7]],
    lines: [[-14, 0, -5, 0], [-9.5, -4.5, -9.5, 4.5]],
  },
  floor: {
    ...powered(10, floor, { depth: 20, fadeTicks: seconds(1) }),
    label: 'Floor', colour: GREEN, lines: [[-13, 9, 13, 9], [-9, -9, 0, 4, 9, -9]],
  },
  gun: {
    ...powered(5, gun, { ticks: seconds(0.15), speed: 200 }),
    label: 'Gun: hold fire', colour: ORANGE,
    lines: [[-10, 9, 10, 9], [0, 9, 0, 1], [0, -5, 0, -10]],
  },
  slow: {
    rule: timed(20, { modifiers: { ramp: 0.1 }, cancels: ['fast'] }),
    label: 'Slow ball', colour: BLUE, lines: [[-1, -8, -9, 0, -1, 8], [9, -8, 1, 0, 9, 8]],
  },
  joker: {
    rule: once({ kind: 'gather' }),
    label: 'Joker', colour: VIOLET,
    lines: [[-10, 8, -11, -5, -5, 1, 0, -9, 5, 1, 11, -5, 10, 8, -10, 8]],
  },
  time: {
    rule: unpulled(once({ kind: 'extendEffects', ticks: seconds(7) })),
    label: 'More time', colour: BLUE, lines: [[-7, -10, 7, -10, -7, 10, 7, 10, -7, -10]],
  },
  magnet: {
    ...powered(20, magnet, { pullsBad: false, speed: 50 }, { cancels: ['jinx'] }),
    label: 'Magnet', colour: GREEN, lines: [MAGNET],
  },
  narrow: bad({
    rule: once({ kind: 'resize', by: -18 }),
    label: 'Narrower', lines: [[-10, -6, -4, 0, -10, 6], [10, -6, 4, 0, 10, 6]],
  }),
  frozen: bad({
    ...powered(1, frozen, {}, { again: 'renew' }),
    label: 'Frozen paddle', lines: [[0, -10, 0, 10], [-9, -5, 9, 5], [-9, 5, 9, -5]],
  }),
  fast: bad({
    rule: timed(20, { modifiers: { ramp: 10 }, cancels: ['slow'] }),
    label: 'Fast ball', lines: [[-9, -8, -1, 0, -9, 8], [1, -8, 9, 0, 1, 8]],
  }),
  dark: bad({
    ...powered(20, dark, {}),
    label: 'Darkness', lines: [[3, -10, -4, -7, -7, 0, -4, 7, 3, 10, 8, 6, 2, 4, 0, -2, 3, -10]],
  }),
  chaos: bad({
    ...powered(10, chaos, {}),
    label: 'Chaos', lines: [[-11, 7, -6, -8, -1, 8, 4, -8, 11, 5]],
  }),
  ghost: bad({
    ...powered(20, ghost, { ticks: seconds(0.2) }),
    label: 'Ghost paddle',
    discs: [[-3, -2, 1.6], [3, -2, 1.6]],
    lines: [[-8, 9, -8, -4, -4, -9, 4, -9, 8, -4, 8, 9, 4, 6, 0, 9, -4, 6, -8, 9]],
  }),
  weak: bad({
    ...powered(10, weak, { chance: 0.4 }, { cancels: ['energy', 'explosive'] }),
    label: 'Weak ball', text: '%',
  }),
  jinx: bad({
    ...powered(20, magnet, { pullsBad: true, speed: 50 }, { cancels: ['magnet'] }),
    label: 'Bad magnet', lines: [MAGNET],
  }),
  reset: bad({
    rule: unpulled(once({ kind: 'endEffects' })),
    label: 'All effects end', lines: [[-7, -7, 7, 7], [-7, 7, 7, -7]],
  }),
};

export const LBREAKOUT_BONUSES: Bonuses = {
  ...KNOWN,
  random: {
    rule: unpulled(once({ kind: 'anyOf', powerUps: Object.keys(KNOWN) })),
    label: 'Anything',
    colour: '#f2f5ff',
    text: '?',
  },
};

/** Those that the rows use. A replay that has any other is refused as newer. */
export const MECHANISMS: Mechanisms = new Map(
  Object.values({ ...CAMPAIGN_BONUSES, ...LBREAKOUT_BONUSES }).flatMap(({ mechanism }) =>
    mechanism ? [[mechanism.kind, mechanism]] : [],
  ),
);
