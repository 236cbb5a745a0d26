// Which actions are held at each tick. Presses keep their times, so that a slow frame plays them
// out over its ticks as they happened.
import type { Action } from './actions.js';

export interface Holds {
  /** `holder` names the key, button or finger. An action lasts while any of them holds it. */
  press(holder: string, actions: readonly Action[], timeMs: number): void;
  release(holder: string, timeMs: number): void;
  tap(actions: readonly Action[], timeMs: number): void;
  /** Those held at any moment since the last call, up to `timeMs`; the latest pressed last. */
  heldUntil(timeMs: number): readonly Action[];
  releaseAll(): void;
}

export function createHolds(): Holds {
  /** One with no action is a release. */
  let changes: { holder: string; action?: Action; timeMs: number }[] = [];
  let held: { holder: string; action: Action }[] = [];
  const holds: Holds = {
    press(holder, actions, timeMs) {
      for (const action of actions) changes.push({ holder, action, timeMs });
    },
    release: (holder, timeMs) => void changes.push({ holder, timeMs }),
    tap(actions, timeMs) {
      holds.press('tap', actions, timeMs);
      holds.release('tap', timeMs);
    },
    heldUntil(timeMs) {
      const pressed: Action[] = [];
      for (let next = changes[0]; next && next.timeMs <= timeMs; next = changes[0]) {
        const { holder, action } = next;
        changes.shift();
        if (!action) {
          held = held.filter((hold) => hold.holder !== holder);
        } else if (!held.some((hold) => hold.holder === holder && hold.action === action)) {
          held.push({ holder, action });
          pressed.push(action);
        }
      }
      return [...held.map(({ action }) => action), ...pressed];
    },
    releaseAll() {
      changes = [];
      held = [];
    },
  };
  return holds;
}
