// When to offer a backup: to someone with something to lose, and then not again for a month.
import { openBrowserStore } from '../../../platform/browser/browser-store.js';
import { isDataKept } from './persistence.js';

const ANSWERED_AT = 'carom-backup-answered';
const QUIET_MS = 30 * 86_400_000;
const WORTH_KEEPING = /^(progress|set)\//;

export async function isBackupDue(): Promise<boolean> {
  try {
    const answeredAt = Number(localStorage.getItem(ANSWERED_AT) ?? -Infinity);
    if (Date.now() - answeredAt < QUIET_MS || (await isDataKept())) return false;
    return (await openBrowserStore().keys('')).some((key) => WORTH_KEEPING.test(key));
  } catch {
    // Storage is blocked, so there is nothing to back up.
    return false;
  }
}

/** The player has made a backup, or said no to one. */
export function putOffReminder(): void {
  try {
    localStorage.setItem(ANSWERED_AT, `${Date.now()}`);
  } catch {
    // It is blocked or full, and the backup itself is none the worse.
  }
}
