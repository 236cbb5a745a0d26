// The short count that leads back into a rally.

const COUNT = { from: 3, stepMs: 400 };

export interface Countdown {
  /** 0 once it is over, and until its first frame. */
  readonly count: number;
  /** Returns whether it is still counting. */
  frame(nowMs: number): boolean;
}

export function createCountdown(onChange: () => void): Countdown {
  let endMs: number | undefined;
  let count = 0;
  return {
    get count() {
      return count;
    },
    frame(nowMs) {
      const before = count;
      endMs ??= nowMs + COUNT.from * COUNT.stepMs;
      count = Math.max(0, Math.ceil((endMs - nowMs) / COUNT.stepMs));
      if (count !== before) onChange();
      return count > 0;
    },
  };
}
