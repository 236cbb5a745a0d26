import { useLayoutEffect } from 'preact/hooks';

/** An effect that is undone by the abort of its signal. */
export function useAbortableEffect(effect: (signal: AbortSignal) => void, deps?: unknown[]): void {
  useLayoutEffect(() => {
    const controller = new AbortController();
    effect(controller.signal);
    return () => controller.abort();
  }, deps);
}

/** Names the browser's tab, unless `title` is `undefined`. */
export function useTitle(title: string | undefined): void {
  useLayoutEffect(() => {
    if (title !== undefined) document.title = `${title} · Carom`;
  }, [title]);
}
