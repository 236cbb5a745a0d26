// Whether the browser will keep the player's data, and what to tell them if it may not.
import { onFirstSave } from '../../../platform/browser/browser-store.js';

export const RISK =
  'This browser has not promised to keep your data. Safari clears it after seven days of use ' +
  'without a visit to Carom, and any browser may if the device runs short of room.';

/** Some browsers ask the player, so Carom waits until there is something to keep. */
export function askAtFirstSave(): void {
  onFirstSave(() => void askToKeepData());
}

/** Without HTTPS there is nobody to ask. */
export async function askToKeepData(): Promise<boolean> {
  return 'storage' in navigator && navigator.storage.persist().catch(() => false);
}

export async function isDataKept(): Promise<boolean> {
  return 'storage' in navigator && navigator.storage.persisted().catch(() => false);
}
