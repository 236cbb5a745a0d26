import type { RuleSetEntry } from '../../../catalogue/catalogue.js';

/** The date of today's level, which changes at midnight UTC for everyone. Other rules have none. */
export function levelDateOf({ isDaily }: RuleSetEntry): string | undefined {
  return isDaily ? new Date().toISOString().slice(0, 10) : undefined;
}
