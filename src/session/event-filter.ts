// Ticks that are played again make their events again. This lets each through once.
import type { GameEvent } from './session.js';

/** A corrected bounce may come this many ticks sooner or later, and is still the same bounce. */
const SAME_WITHIN_TICKS = 12;

export interface EventFilter {
  isNew(event: GameEvent): boolean;
  /** What was heard from this tick on may now come again. */
  rewind(tick: number): void;
  /** Nothing before this tick will be played again. */
  forget(tick: number): void;
}

export function createEventFilter(): EventFilter {
  let heard: { kind: string; tick: number; isDue: boolean }[] = [];
  return {
    isNew({ kind, tick }) {
      const earlier = heard.find(
        (each) =>
          each.isDue && each.kind === kind && Math.abs(each.tick - tick) <= SAME_WITHIN_TICKS,
      );
      if (earlier) Object.assign(earlier, { tick, isDue: false });
      else heard.push({ kind, tick, isDue: false });
      return !earlier;
    },
    rewind(tick) {
      for (const each of heard) each.isDue ||= each.tick >= tick;
    },
    forget(tick) {
      heard = heard.filter((each) => each.tick >= tick - SAME_WITHIN_TICKS);
    },
  };
}
