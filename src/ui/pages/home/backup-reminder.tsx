import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { linkTo } from '../routes.js';
import { RISK } from '../data/persistence.js';
import { isBackupDue, putOffReminder } from '../data/reminder.js';

export function BackupReminder(): JSX.Element | null {
  const [isDue, setDue] = useState(false);
  useEffect(() => void isBackupDue().then(setDue), []);
  function decline(): void {
    putOffReminder();
    setDue(false);
  }
  if (!isDue) return null;
  return (
    <aside class="reminder" aria-label="Backup">
      <p>{RISK}</p>
      <a class="button" href={linkTo('data', {})}>
        Make a backup
      </a>
      <button type="button" class="button" onClick={decline}>
        Not now
      </button>
    </aside>
  );
}
