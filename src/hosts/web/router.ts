// Shows whatever the address names, and opens the files that are dropped on the page.
import { messageOf } from '../../platform/browser/errors.js';
import { mayLeave } from '../../ui/leave-guard.js';
import { guardPresses, markNewScreen } from '../../platform/browser/presses/press-guard.js';
import { HOME, readAddress } from '../../ui/pages/routes.js';
import { showPlace, type Intent } from './pages.js';
import type { Offered } from '../../ui/pages/sets/sources.js';

/** Resolves when the first page is on show. */
export function route(main: HTMLElement): Promise<void> {
  let showing = new AbortController();
  let intent: Intent = {};

  async function showAddress(): Promise<void> {
    showing.abort();
    const { signal } = (showing = new AbortController());
    const asked = intent;
    intent = {};
    main.replaceChildren();
    document.title = 'Carom';
    try {
      const place = readAddress(location.hash);
      if (/^(home|sets|data)$/.test(place.kind))
        import('../../ui/pages/browse.js')
          .then(({ browse }) => browse(main, signal))
          .catch(() => undefined);
      await showPlace(main, place, asked, { openAt, openFiles }, signal);
      if (!signal.aborted) markNewScreen();
    } catch (error) {
      if (!signal.aborted) main.replaceChildren(problemOf(error));
    }
  }

  function openAt(opensAt: Intent['opensAt']): void {
    intent = { opensAt };
  }

  /** `entries` are the same things, where they may be folders. */
  function openFiles(files: File[], entries: readonly Offered[] = files): void {
    import('../../ui/pages/dropped-files.js')
      .then(({ addressFor }) => addressFor(files))
      .then(
        (address) => {
          if (!mayLeave()) return;
          intent = { file: files[0], levelFiles: entries };
          history.pushState(null, '', address);
          markNewScreen();
          return showAddress();
        },
        // What is on show stays, since it may be a game or a drawing.
        (error: unknown) => alert(`Carom cannot open this: ${messageOf(error)}.`),
      );
  }

  guardPresses(document.body);
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    const { files = [], items = [] } = event.dataTransfer ?? {};
    if (files.length === 0) return;
    event.preventDefault();
    // These can be asked for only during the event.
    const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []);
    openFiles([...files], entries);
  });
  addEventListener('hashchange', ({ oldURL }) => {
    // A change of address cannot be refused, only taken back.
    if (mayLeave()) void showAddress();
    else history.pushState(null, '', oldURL);
  });
  return showAddress();
}

function problemOf(error: unknown): HTMLElement {
  const message = document.createElement('p');
  const link = Object.assign(document.createElement('a'), {
    href: HOME,
    textContent: 'See all the games',
  });
  message.className = 'problem';
  message.append(`Carom cannot open this: ${messageOf(error)}. `, link);
  return message;
}
