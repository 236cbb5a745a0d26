// The page: shows whatever its address names.
import { messageOf } from '../../platform/browser/errors.js';
import { HOME, readAddress, type Place } from './address.js';
import { askToKeepData, becomeApp, isKeptOffline } from './app.js';
import { showGame } from './game-page.js';
import type { Intent } from './other-pages.js';
import type { Offered } from './sets/sources.js';

const main = document.querySelector('main') ?? document.body;
let showing = new AbortController();
let intent: Intent = {};

async function showAddress(): Promise<void> {
  showing.abort();
  const { signal } = (showing = new AbortController());
  const asked = intent;
  intent = {};
  main.replaceChildren();
  try {
    const place = readAddress(location.hash);
    if (place.kind !== 'game' || isKeptOffline()) becomeApp();
    if (/^(home|sets|data)$/.test(place.kind))
      void import('./browse.js').then(({ browse }) => browse(main, signal));
    await showPlace(place, asked, signal);
  } catch (error) {
    if (!signal.aborted) showProblem(error);
  }
}

/** Each page but a game's is fetched when it is first wanted. */
async function showPlace(place: Place, asked: Intent, signal: AbortSignal): Promise<void> {
  if (place.kind === 'game') return showGame(main, place, { opensAt: asked.opensAt }, signal);
  if (place.kind !== 'home')
    return (await import('./other-pages.js')).showOtherPage(main, place, asked, signal);
  const { showHome } = await import('./home/home.js');
  const openAt = (opensAt: Intent['opensAt']): void => void (intent = { opensAt });
  if (!signal.aborted)
    showHome(main, { openAt, openFiles: (files) => void openFiles(files) }, signal);
}

/** `entries` are the same things, where they may be folders. */
async function openFiles(files: File[], entries: readonly Offered[] = files): Promise<void> {
  const address = await (await import('./other-pages.js')).addressFor(files);
  intent = { file: files[0], levelFiles: entries };
  history.pushState(null, '', address);
  await showAddress();
}

function showProblem(error: unknown): void {
  const message = document.createElement('p');
  const link = Object.assign(document.createElement('a'), {
    href: HOME,
    textContent: 'See all the games',
  });
  message.className = 'problem';
  message.append(`Carom cannot open this: ${messageOf(error)}. `, link);
  main.replaceChildren(message);
}

addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  const { files = [], items = [] } = event.dataTransfer ?? {};
  if (files.length === 0) return;
  event.preventDefault();
  // These can be asked for only during the event.
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []);
  void openFiles([...files], entries);
});
new MutationObserver(() => {
  if (/playing|paused|over/.test(main.dataset.phase ?? '')) becomeApp();
  if (main.dataset.phase === 'over') void askToKeepData();
}).observe(main, { attributeFilter: ['data-phase'] });
addEventListener('hashchange', () => void showAddress());
void showAddress();
