// Changes in play that the rules' data cannot say. A stored game plays as its own revision did.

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
