import { openBrowserStore } from '../../platform/browser/browser-store.js';
import { PREFERENCES } from '../../saves/preferences.js';
import { openRecord } from '../../saves/record.js';
import { browseByGamepads } from '../page-pads.js';
import { scan } from '../scanning.js';
import { useAbortableEffect } from './hooks.js';
import { linkTo } from './routes.js';

/** Lets a gamepad, or one switch, work a page that is not a game. */
export function usePadNavigation(): void {
  useAbortableEffect((signal) => {
    const { body } = document;
    const home = linkTo('home', {});
    browseByGamepads(body, () => location.assign(home), signal);
    const record = openRecord(openBrowserStore(), 'preferences', PREFERENCES, () => undefined);
    void record.load().then((preferences) => {
      if (preferences?.isOneSwitch && !signal.aborted)
        scan(
          () => [...body.querySelectorAll<HTMLElement>(`.card h2 a, a[href='${home}']`)],
          signal,
        );
    });
  }, []);
}
