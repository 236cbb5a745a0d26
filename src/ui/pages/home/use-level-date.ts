import { useEffect, useState } from 'preact/hooks';
import type { RuleSetEntry } from '../../../catalogue/catalogue.js';
import { levelDateOf } from '../game/daily.js';

/** One long timer would not count the time for which a device sleeps. */
const CHECK_MS = 1000;

export function useLevelDate(ruleSet: RuleSetEntry): string | undefined {
  const [date, setDate] = useState(levelDateOf(ruleSet));
  useEffect(() => {
    if (date === undefined) return;
    const checking = setInterval(() => setDate(levelDateOf(ruleSet)), CHECK_MS);
    return () => clearInterval(checking);
  }, []);
  return date;
}
