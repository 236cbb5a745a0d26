// Which keys are down at each tick. Presses keep their times, so that a slow frame plays them
// out over its ticks as they happened.

interface KeyChange {
  code: string;
  isDown: boolean;
  timeMs: number;
}

export interface Keys {
  change(code: string, isDown: boolean, timeMs: number): void;
  /** The keys down at any moment since the last call, up to `timeMs`; the latest pressed last. */
  heldUntil(timeMs: number): readonly string[];
  releaseAll(): void;
}

export function createKeys(): Keys {
  let changes: KeyChange[] = [];
  let held: string[] = [];
  return {
    change(code, isDown, timeMs) {
      changes.push({ code, isDown, timeMs });
    },
    heldUntil(timeMs) {
      const tapped: string[] = [];
      for (let next = changes[0]; next && next.timeMs <= timeMs; next = changes[0]) {
        const { code, isDown } = next;
        changes.shift();
        if (!isDown) {
          held = held.filter((other) => other !== code);
        } else if (!held.includes(code)) {
          held = [...held, code];
          tapped.push(code);
        }
      }
      return tapped.length === 0 ? held : [...held, ...tapped];
    },
    releaseAll() {
      changes = [];
      held = [];
    },
  };
}
