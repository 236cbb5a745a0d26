// An iPhone on silent mutes a page, unless the page says that its sound is the point.

/** Returns a function that says whether sound must be heard even then. */
export function createAudioSession(signal: AbortSignal): (isEssential: boolean) => void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  /** What the page had before, for as long as it is overridden. */
  let usual: string | undefined;

  function follow(isEssential: boolean): void {
    if (!audioSession) return;
    if (isEssential && !signal.aborted) {
      if (usual === undefined) [usual, audioSession.type] = [audioSession.type, 'playback'];
    } else if (usual !== undefined) [audioSession.type, usual] = [usual, undefined];
  }

  signal.addEventListener('abort', () => follow(false));
  return follow;
}
