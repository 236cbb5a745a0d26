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

let stillness: MediaQueryList | undefined;

/** It is asked several times a frame, and a query is slow to make. */
export function prefersStillness(): boolean {
  return (stillness ??= matchMedia('(prefers-reduced-motion: reduce)')).matches;
}

/** Returns a function that says when a job has had its share of this frame. */
export function timeSlice(ms: number): () => boolean {
  const end = performance.now() + ms;
  return () => performance.now() >= end;
}
