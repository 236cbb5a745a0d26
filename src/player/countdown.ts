// The short count that leads back into a rally.

const COUNT = { from: 3, stepMs: 400 };

export interface Countdown {
  /** 0 once it is over, and until its first frame. */
  readonly count: number;
  start(): void;
  stop(): void;
  /** Returns whether it is still counting. */
  frame(nowMs: number): boolean;
}

export function createCountdown(): Countdown {
  let endMs: number | undefined = -Infinity;
  let count = 0;
  return {
    get count() {
      return count;
    },
    start: () => void ([endMs, count] = [undefined, 0]),
    stop: () => void ([endMs, count] = [-Infinity, 0]),
    frame(nowMs) {
      endMs ??= nowMs + COUNT.from * COUNT.stepMs;
      count = Math.max(0, Math.ceil((endMs - nowMs) / COUNT.stepMs));
      return count > 0;
    },
  };
}
