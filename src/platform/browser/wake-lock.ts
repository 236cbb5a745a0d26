// Keeps the screen on. A gamepad or a knob does not count as activity, so it would go to sleep.

/** Returns a function that says whether the screen is wanted on. */
export function createWakeLock(signal: AbortSignal): (isWanted: boolean) => void {
  let wantsLock = false;
  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  function follow(): void {
    // The browser takes the lock back from a hidden page, and has none to give without HTTPS.
    const isHeld = wantsLock && !signal.aborted && !document.hidden && 'wakeLock' in navigator;
    if (isHeld) lock ??= navigator.wakeLock.request('screen').catch(() => undefined);
    else {
      void lock?.then((sentinel) => sentinel?.release());
      lock = undefined;
    }
  }

  document.addEventListener('visibilitychange', follow, { signal });
  signal.addEventListener('abort', follow);
  return (isWanted) => {
    wantsLock = isWanted;
    follow();
  };
}
