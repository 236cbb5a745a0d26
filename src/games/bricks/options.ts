import { choice, type Option, type Options } from '../../contract/options.js';
import { seatOption } from '../../contract/seats.js';
import { computerSeats } from './channels.js';
import { atDifficulty, DIFFICULTIES } from './rules/difficulty.js';
import { CO_OP_SEATS } from './seats.js';
import type { Setup } from './setup.js';

const WIDER = 1.5;
const SEATS = CO_OP_SEATS.map(({ option, name }) => seatOption(option, name));

const DIFFICULTY_LABELS = Object.entries(DIFFICULTIES).map(
  ([name, { label }]) => [name, label] as const,
);
const OPEN_COURSE: readonly Option[] = [
  {
    ...choice('difficulty', 'Difficulty', 'rules', Object.fromEntries(DIFFICULTY_LABELS)),
    initial: 'easy',
    isMain: true,
    isRanked: true,
  },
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
  list({ rules }) {
    if (rules.course?.kind === 'open') return OPEN_COURSE;
    return rules.course && rules.paddles.length === 2 ? SEATS : [];
  },
  apply(setup, { difficulty, warp, idle, bottom, top }) {
    const { rules } = setup;
    if (bottom && top) return { ...setup, seats: [bottom, top] };
    const chosen = DIFFICULTIES[difficulty ?? ''];
    if (!chosen) return setup;
    const course = { ...rules.course, warpPercent: warp };
    const idleReturn = { ...rules.idleReturn, waitsForKey: idle === 'key' };
    return { ...setup, rules: { ...atDifficulty(rules, chosen), course, idleReturn } };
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
