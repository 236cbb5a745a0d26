// The page: shows whatever its address names.
import { messageOf } from '../../platform/browser/errors.js';
import type { MountOptions } from '../../platform/browser/mount.js';
import { HOME, readAddress, replayAddress } from './address.js';
import { showGame } from './game-page.js';

/** What a click or a drop asks for that an address does not say. */
interface Intent {
  /** A click on a card goes straight to play; the same address, typed or reloaded, does not. */
  opensAt?: MountOptions['opensAt'];
  file?: File;
}

const main = document.querySelector('main') ?? document.body;
let showing = new AbortController();
let intent: Intent = {};

async function showAddress(): Promise<void> {
  showing.abort();
  const { signal } = (showing = new AbortController());
  const { opensAt, file } = intent;
  intent = {};
  main.replaceChildren();
  try {
    const place = readAddress(location.hash);
    if (place.kind === 'game') return await showGame(main, place, { opensAt }, signal);
    if (place.kind === 'replay')
      return await (await import('./replay-page.js')).showReplay(main, file ?? place.text, signal);
    const { showHome } = await import('./home/home.js');
    if (!signal.aborted)
      showHome(main, { openAt: (screen) => (intent = { opensAt: screen }), openFile }, signal);
  } catch (error) {
    if (!signal.aborted) showProblem(error);
  }
}

function openFile(file: File): void {
  intent = { file };
  history.pushState(null, '', replayAddress(''));
  void showAddress();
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
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  openFile(file);
});
addEventListener('hashchange', () => void showAddress());
void showAddress();
