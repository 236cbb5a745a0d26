// Work that is not saved anywhere is not left behind without asking.

export interface UnsavedWork {
  /** What to ask before it is lost, or `undefined` while there is nothing to lose. */
  question(): string | undefined;
  /** `screen` if going to another address loses it, and `page` if only closing or reloading does. */
  livesIn: 'screen' | 'page';
}

const guarded = new Set<UnsavedWork>();

/** Guards `work` until `signal` aborts. Closing or reloading the page gets the browser's question. */
export function guardLeaving(work: UnsavedWork, signal: AbortSignal): void {
  if (signal.aborted) return;
  guarded.add(work);
  signal.addEventListener('abort', () => guarded.delete(work));
  addEventListener(
    'beforeunload',
    (event) => {
      if (work.question() === undefined) return;
      event.preventDefault();
      // Chrome before 119 heeds only this.
      Object.assign(event, { returnValue: true });
    },
    { signal },
  );
}

/** Call it before replacing the screen. It asks about whatever that would lose. */
export function mayLeave(): boolean {
  return [...guarded].every((work) => {
    const question = work.livesIn === 'screen' ? work.question() : undefined;
    return question === undefined || confirm(question);
  });
}

/** Whether closing or reloading the page would lose anything. */
export function hasUnsavedWork(): boolean {
  return [...guarded].some((work) => work.question() !== undefined);
}
