// Choosing levels, what each is worth, and what the player takes on to the next.
import { clockText } from '../../contract/clock-text.js';
import { TICKS_PER_SECOND, type Levels, type Status } from '../../contract/game.js';
import { endingOf, type Ending } from './endings.js';
import { asksFor, hasChange } from './revisions.js';
import { rowOf } from './rows.js';
import { levelAt, type Level, type Setup } from './setup.js';
import type { State } from './state.js';

/** For a level that names no time of its own. */
const PAR = { seconds: 20, perHit: 0.6 };

const VERDICTS: Readonly<Record<Ending, string>> = {
  cleared: 'Level cleared!',
  skipped: 'Level skipped',
  givenUp: 'Level skipped',
  empty: 'No bricks to break',
};

export const levels: Levels<Setup, State> = {
  titles: (setup) => setup.levels.map(({ title }) => title),
  caption(setup, level) {
    const { world, title } = levelAt(setup, level);
    return setup.rules.course && (world ? `${world} · ${title}` : title);
  },
  select(setup, first, last) {
    if (!setup.rules.course) return { ...setup, first, last };
    // A set may be huge, and a replay holds its set-up.
    const chosen = setup.levels.slice(first, last + 1);
    return { ...setup, levels: chosen, first: 0, last: last - first, before: first };
  },
  course: ({ rules }) => rules.course && { hasStars: rules.course.kind === 'starred' },
  carry: (setup, state) => ({
    ...setup,
    carried: { score: state.score, lives: livesAfter(state) },
  }),
  withStanding: (setup, { score, lives = setup.rules.lives }) => ({
    ...setup,
    carried: { score, lives },
  }),
};

export function levelOf({ setup, level }: State): Level {
  return levelAt(setup, level);
}

/** Counted from 1, in its whole set. */
export function levelNumber({ setup, level }: State): number {
  return (setup.before ?? 0) + level + 1;
}

/** For the next level. */
export function livesAfter({ setup: { rules }, lives }: State): number {
  return asksFor(rules, 'refillsLives') ? Math.max(lives, rules.lives) : lives;
}

export function parSeconds(state: State): number {
  const { par, cells } = levelOf(state);
  if (par !== undefined) return par;
  const kinds = cells.flatMap(({ brick }) => (brick ? rowOf(state.setup.rules.bricks, brick) : []));
  const hits = kinds.reduce((sum, kind) => sum + (kind.armour === 0 ? kind.hits : 0), 0);
  return 5 * Math.ceil((PAR.seconds + PAR.perHit * hits) / 5);
}

export function secondsPlayed({ playTicks }: State): number {
  return Math.floor(playTicks / TICKS_PER_SECOND);
}

/** A star for clearing it, one for losing no life, and one for being quick. */
export function resultOf(state: State): Pick<Status, 'verdict' | 'stars' | 'remarks'> {
  const { course } = state.setup.rules;
  if (!course || state.phase !== 'over' || state.outcome === 'lost') return {};
  const earlierEnding = state.exit === 'skipped' ? 'givenUp' : 'cleared';
  const ending = hasChange(state.setup, 'onlyClearingEarns') ? endingOf(state) : earlierEnding;
  const verdict = VERDICTS[ending];
  if (ending === 'givenUp' && !state.exit)
    return { verdict, stars: 0, remarks: ['Its bricks were removed, not broken.'] };
  if (ending !== 'cleared') return { verdict, stars: 0 };
  if (course.kind === 'open') return { verdict, stars: 1 };
  const [seconds, par] = [secondsPlayed(state), parSeconds(state)];
  const [isUnhurt, isQuick] = [state.livesLost === 0, seconds <= par];
  return {
    verdict,
    stars: 1 + Number(isUnhurt) + Number(isQuick),
    remarks: [
      isUnhurt ? 'No life lost: a star.' : 'Lose no life, for a star.',
      `${clockText(seconds)}${isQuick ? ', inside' : '. For a star, beat'} ${clockText(par)}${isQuick ? ': a star' : ''}.`,
    ],
  };
}
