// A switch's contacts chatter. A change counts at once, and the chatter after it is sat out.

const SETTLE_MS = 20;

export type KeyListener = (code: number, isDown: boolean, timeMs: number) => void;

export interface Debouncer {
  key: KeyListener;
  /** Passes on a change that came during the chatter and has outlasted it. */
  settle(nowMs: number): void;
}

export function debounce(listener: KeyListener): Debouncer {
  const keys = new Map<number, { isDown: boolean; wasTold: boolean; quietFromMs: number }>();

  function settle(nowMs: number): void {
    for (const [code, key] of keys) {
      if (key.isDown === key.wasTold || nowMs < key.quietFromMs) continue;
      key.wasTold = key.isDown;
      const timeMs = key.quietFromMs;
      key.quietFromMs += SETTLE_MS;
      listener(code, key.isDown, timeMs);
    }
  }

  return {
    settle,
    key(code, isDown, timeMs) {
      settle(timeMs);
      const key = keys.get(code) ?? { isDown, wasTold: false, quietFromMs: timeMs };
      keys.set(code, { ...key, isDown, quietFromMs: Math.max(timeMs, key.quietFromMs) });
      settle(timeMs);
    },
  };
}
