// What makes the page an app: its type, its offline copy, and storage that the browser keeps.
import typeface from '@fontsource/rubik/files/rubik-latin-700-normal.woff2?url';

let isStarted = false;

/** It fetches the whole arcade, so it waits until that cannot delay a first serve. */
export function becomeApp(): void {
  if (isStarted) return;
  isStarted = true;
  const face = new FontFace('Rubik', `url(${typeface})`, { weight: '700', display: 'swap' });
  document.fonts.add(face);
  face.load().catch(() => undefined);
  // Without HTTPS there is no service worker, and the arcade needs its server.
  if (import.meta.env.PROD && 'serviceWorker' in navigator)
    navigator.serviceWorker.register('./sw.js').catch(() => undefined);
}

export function isKeptOffline(): boolean {
  return 'serviceWorker' in navigator && navigator.serviceWorker.controller !== null;
}

/** Some browsers ask the player, so this is for a break in play. */
export async function askToKeepData(): Promise<boolean> {
  return 'storage' in navigator && navigator.storage.persist().catch(() => false);
}

/** Lets go of the offline copy, so that the page comes from the server, and is copied afresh. */
export async function updateNow(): Promise<void> {
  const registration = isKeptOffline()
    ? await navigator.serviceWorker.getRegistration()
    : undefined;
  await registration?.unregister();
  location.reload();
}
