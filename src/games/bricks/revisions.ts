// Changes in play that the rules' data cannot say. A stored game plays as its own revision did.
import type { Rules } from './rules.js';

/** What a new game gets. */
export const REVISION = 2;

/** The revision that brought in each change. */
const SINCE = {
  /** Before, only the gun that was caught first fired, and all shared one reload. */
  everyGunFires: 2,
  /** Before, a level that was skipped, given up or empty was won like one that was cleared. */
  onlyClearingEarns: 2,
  /** Before, the status had no `turn`, which is part of the hash. */
  turnNamesHolder: 2,
};

export function hasChange(
  { revision = 1 }: { revision?: number },
  change: keyof typeof SINCE,
): boolean {
  return revision >= SINCE[change];
}

/** Stored rules have none of these fields, since their kind of `course` implied them. */
const IMPLIED_BY = {
  endsEmptyLevels: ['starred', 'open'],
  refillsLives: ['starred'],
  hasDifficulties: ['open'],
};

export function asksFor(rules: Rules, field: keyof typeof IMPLIED_BY): boolean {
  return rules[field] ?? IMPLIED_BY[field].includes(rules.course?.kind ?? '');
}

/** The price of a skip, which is stored in an open `course`. */
export function skippingOf({
  course,
}: Rules): { warpPercent: number; finePercent: number } | undefined {
  return course?.kind === 'open' ? course : undefined;
}
