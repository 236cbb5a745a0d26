// The page: shows whatever its address names.
import { messageOf } from '../../platform/browser/errors.js';
import type { MountOptions } from '../../platform/browser/mount.js';
import { DATA, HOME, readAddress, replayAddress, SETS, type Place } from './address.js';
import { askToKeepData, becomeApp, isKeptOffline } from './app.js';
import { showGame } from './game-page.js';
import type { Offered } from './sets/sources.js';

/** What a click or a drop asks for that an address does not say. */
interface Intent {
  /** A click on a card goes straight to play; the same address, typed or reloaded, does not. */
  opensAt?: MountOptions['opensAt'];
  /** A replay or a backup. */
  file?: File;
  levelFiles?: readonly Offered[];
}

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
  switch (place.kind) {
    case 'game':
      return showGame(main, place, { opensAt: asked.opensAt }, signal);
    case 'replay':
      return (await import('./replay-page.js')).showReplay(main, asked.file ?? place.text, signal);
    case 'sets':
      return (await import('./sets/sets-page.js')).showSets(
        main,
        place.isServed ? 'served' : asked.levelFiles,
        signal,
      );
    case 'set':
      return (await import('./sets/play-set.js')).showSet(main, place, signal);
    case 'level':
      return (await import('./sets/play-set.js')).showLinkedLevel(main, place.text, signal);
    case 'editor':
      return (await import('./editor/editor-page.js')).showEditor(main, place.source, signal);
    case 'online':
    case 'room':
      return (await import('./online/door.js')).showDoor(main, place, signal);
    case 'data':
      return (await import('./data/data-page.js')).showData(main, asked.file, signal);
    case 'home': {
      const { showHome } = await import('./home/home.js');
      const openAt = (opensAt: Intent['opensAt']): void => void (intent = { opensAt });
      if (!signal.aborted)
        showHome(main, { openAt, openFiles: (files) => void openFiles(files) }, signal);
    }
  }
}

/** `entries` are the same things, where they may be folders. */
async function openFiles(files: File[], entries: readonly Offered[] = files): Promise<void> {
  const [file] = files;
  const { isReplay } = await import('./replay-page.js');
  const isAlone = file !== undefined && files.length === 1;
  const isBackup = isAlone && file.name.endsWith('.json');
  const address = isBackup ? DATA : isAlone && (await isReplay(file)) ? replayAddress('') : SETS;
  intent = { file, levelFiles: entries };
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
