// Lets a gamepad, or one switch, work a page that is not a game.
import { openBrowserStore } from '../../platform/browser/browser-store.js';
import { browseByGamepads } from '../page-pads.js';
import { scan } from '../scanning.js';
import { PREFERENCES } from '../../saves/preferences.js';
import { openRecord } from '../../saves/record.js';
import { HOME } from './routes.js';

export async function browse(main: HTMLElement, signal: AbortSignal): Promise<void> {
  browseByGamepads(main, () => location.assign(HOME), signal);
  const preferences = await openRecord(
    openBrowserStore(),
    'preferences',
    PREFERENCES,
    () => undefined,
  ).load();
  if (preferences?.isOneSwitch && !signal.aborted)
    scan(() => [...main.querySelectorAll<HTMLElement>(`.card h2 a, a[href='${HOME}']`)], signal);
}
