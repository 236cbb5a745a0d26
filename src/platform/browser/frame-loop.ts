/** Returns a function that asks for a frame. More follow for as long as `onFrame` returns true. */
export function createFrameLoop(
  onFrame: (nowMs: number) => boolean,
  signal: AbortSignal,
): () => void {
  let isRequested = false;

  function request(): void {
    if (isRequested || signal.aborted) return;
    isRequested = true;
    requestAnimationFrame((nowMs) => {
      const wantsMore = !signal.aborted && onFrame(nowMs);
      isRequested = false;
      if (wantsMore) request();
    });
  }
  return request;
}

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
