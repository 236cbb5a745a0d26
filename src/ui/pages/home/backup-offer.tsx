import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { DATA } from '../routes.js';
import { RISK } from '../data/keeping.js';
import { isBackupDue, putOffReminder } from '../data/reminder.js';

export function BackupOffer(): JSX.Element | null {
  const [isDue, setDue] = useState(false);
  useEffect(() => void isBackupDue().then(setDue), []);
  function decline(): void {
    putOffReminder();
    setDue(false);
  }
  if (!isDue) return null;
  return (
    <aside class="offer" aria-label="Backup">
      <p>{RISK}</p>
      <a class="open" href={DATA}>
        Make a backup
      </a>
      <button type="button" class="open" onClick={decline}>
        Not now
      </button>
    </aside>
  );
}
