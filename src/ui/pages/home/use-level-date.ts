import { useEffect, useState } from 'preact/hooks';
import { levelDateOf } from '../game/daily.js';

/** One long timer would not count the time for which a device sleeps. */
const CHECK_MS = 1000;

export function useLevelDate(rules: string): string | undefined {
  const [date, setDate] = useState(levelDateOf(rules));
  useEffect(() => {
    if (date === undefined) return;
    const checking = setInterval(() => setDate(levelDateOf(rules)), CHECK_MS);
    return () => clearInterval(checking);
  }, []);
  return date;
}
