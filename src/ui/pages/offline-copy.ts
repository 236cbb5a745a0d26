export function isKeptOffline(): boolean {
  return 'serviceWorker' in navigator && navigator.serviceWorker.controller !== null;
}

/** Lets go of the offline copy, so that the page comes from the server, and is copied afresh. */
export async function updateNow(): Promise<void> {
  const registration = isKeptOffline()
    ? await navigator.serviceWorker.getRegistration()
    : undefined;
  await registration?.unregister();
  location.reload();
}
