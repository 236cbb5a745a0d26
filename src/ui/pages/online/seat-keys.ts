// The secrets that get a seat back. Where storage is blocked, they last as long as the page.
import { nanoid } from 'nanoid';

const NAME = 'carom-seat';

/** `key` is this tab's, through reloads. `formerKey` is that of the last tab to enter a room. */
export function takeSeatKeys(): { key: string; formerKey?: string } {
  try {
    const key = sessionStorage.getItem(NAME) ?? nanoid();
    const formerKey = localStorage.getItem(NAME) ?? undefined;
    for (const storage of [sessionStorage, localStorage]) storage.setItem(NAME, key);
    return { key, formerKey };
  } catch {
    return { key: nanoid() };
  }
}
