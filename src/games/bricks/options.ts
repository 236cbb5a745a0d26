import { choice, type Option, type Options } from '../../contract/options.js';
import { seatOption } from '../../contract/seats.js';
import { computerSeats } from './channels.js';
import { asksFor, skippingOf } from './revisions.js';
import { atDifficulty, DIFFICULTIES } from './rules/difficulty.js';
import { CO_OP_SEATS } from './seats.js';
import type { Setup } from './setup.js';

const WIDER = 1.5;
const SEATS = CO_OP_SEATS.map(({ option, name }) => seatOption(option, name));

const DIFFICULTY_LABELS = Object.entries(DIFFICULTIES).map(
  ([name, { label }]) => [name, label] as const,
);
const DIFFICULTY: Option = {
  ...choice('difficulty', 'Difficulty', 'rules', Object.fromEntries(DIFFICULTY_LABELS)),
  initial: 'easy',
  isMain: true,
  isRanked: true,
};
const WAYS_OUT: readonly Option[] = [
  {
    name: 'warp',
    label: 'Free skip at, %',
    affects: 'rules',
    initial: 80,
    values: [50, 60, 70, 80, 90, 100],
  },
  choice('idle', 'An idle ball returns', 'rules', { itself: 'By itself', key: 'On a key' }),
];

export const options: Options<Setup> = {
  list: ({ rules }) => [
    ...(asksFor(rules, 'hasDifficulties') ? [DIFFICULTY] : []),
    ...(skippingOf(rules) ? WAYS_OUT : []),
    ...(rules.paddles.length > 1 ? SEATS : []),
  ],
  apply(setup, { difficulty, warp, idle, bottom, top }) {
    const chosen = DIFFICULTIES[difficulty ?? ''];
    const rules = chosen ? atDifficulty(setup.rules, chosen) : setup.rules;
    const waysOut = warp && {
      course: { ...rules.course, warpPercent: warp },
      idleReturn: rules.idleReturn && { ...rules.idleReturn, waitsForKey: idle === 'key' },
    };
    return {
      ...setup,
      rules: { ...rules, ...waysOut },
      ...(bottom && top && { seats: [bottom, top] }),
    };
  },
};

/** Only people's paddles. */
export function widen(setup: Setup): Setup {
  const paddles = setup.rules.paddles.map((paddle, seat) => {
    if (computerSeats(setup).includes(seat)) return paddle;
    const { width, widths } = paddle;
    return {
      ...paddle,
      width: width * WIDER,
      ...(widths && { widths: { least: widths.least * WIDER, most: widths.most * WIDER } }),
    };
  });
  return { ...setup, rules: { ...setup.rules, paddles } };
}
