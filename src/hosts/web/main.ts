// The page: shows whatever its address names.
import type { MountOptions } from '../../platform/browser/mount.js';
import { HOME, readAddress } from './address.js';
import { showGame } from './game-page.js';

const main = document.querySelector('main') ?? document.body;
let showing = new AbortController();
/** A click on a card goes straight to play; the same address, typed or reloaded, does not. */
let opensAt: MountOptions['opensAt'];

async function showAddress(): Promise<void> {
  showing.abort();
  const { signal } = (showing = new AbortController());
  const firstScreen = opensAt;
  opensAt = undefined;
  main.replaceChildren();
  try {
    const place = readAddress(location.hash);
    if (place.kind === 'game') return await showGame(main, place, firstScreen, signal);
    const { showHome } = await import('./home/home.js');
    if (!signal.aborted) showHome(main, (screen) => (opensAt = screen), signal);
  } catch (error) {
    if (!signal.aborted) showProblem(error);
  }
}

function showProblem(error: unknown): void {
  const message = document.createElement('p');
  const link = Object.assign(document.createElement('a'), {
    href: HOME,
    textContent: 'See all the games',
  });
  message.className = 'problem';
  message.append(
    `Carom cannot open this: ${error instanceof Error ? error.message : String(error)}. `,
    link,
  );
  main.replaceChildren(message);
}

addEventListener('hashchange', () => void showAddress());
void showAddress();
