// What makes the page an app: its type, its offline copy, and its updates.
import subset from '@fontsource/rubik/files/rubik-latin-700-normal.woff2?subset';
import whole from '@fontsource/rubik/files/rubik-latin-700-normal.woff2?url';
import { hasUnsavedWork } from '../../ui/leave-guard.js';

const RELOADED_FROM = 'carom-reloaded-from';

/** Accented letters and rare signs, for which alone the whole typeface is fetched. */
const RARE_CHARACTERS =
  'U+A1-B6, U+B8-D6, U+D8-2FF, U+2014, U+201A, U+201E, U+2022, U+20AC, U+2122';

/** A canvas does not ask for its typeface, as text on the page would. */
export function loadTypeface(): void {
  const style = { weight: '700', display: 'swap' } as const;
  const face = new FontFace('Rubik', `url(${subset})`, style);
  document.fonts.add(
    new FontFace('Rubik', `url(${whole})`, { ...style, unicodeRange: RARE_CHARACTERS }),
  );
  document.fonts.add(face);
  face.load().catch(() => undefined);
}

/** It fetches the whole arcade, so call it once the page has what it needs. */
export function keepOffline(): void {
  // Without HTTPS there is no service worker, and the arcade needs its server.
  if (import.meta.env.PROD && 'serviceWorker' in navigator)
    navigator.serviceWorker.register('./sw.js').catch(() => undefined);
}

/**
 * For when a file of the page cannot be fetched. A new build has other files, and the name of its
 * first script changes with any of them. Each build reloads once at most, whatever a cache does.
 */
export async function reloadIfRebuilt(): Promise<void> {
  const build = document.querySelector('script[type=module]')?.getAttribute('src') ?? '';
  try {
    const response = await fetch(location.pathname, { cache: 'reload' });
    const isRebuilt = response.ok && !(await response.text()).includes(build);
    if (!isRebuilt || hasUnsavedWork() || sessionStorage.getItem(RELOADED_FROM) === build) return;
    sessionStorage.setItem(RELOADED_FROM, build);
    location.reload();
  } catch {
    // There is no server, or no way to count reloads. Whatever wanted the file says that it failed.
  }
}
