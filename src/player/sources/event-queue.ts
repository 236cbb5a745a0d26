import type { GameEvent } from '../../session/session.js';

/** A crowd of balls makes more events in a frame than anyone could see or hear. */
const MOST_OF_A_KIND = 12;

/** The events of one frame. */
export interface EventQueue {
  add: (event: GameEvent) => void;
  take(): GameEvent[];
}

export function createEventQueue(): EventQueue {
  const byKind = new Map<string, GameEvent[]>();
  return {
    add(event) {
      const alike = byKind.get(event.kind) ?? [];
      if (alike.length < MOST_OF_A_KIND) byKind.set(event.kind, [...alike, event]);
    },
    take() {
      const taken = [...byKind.values()].flat();
      byKind.clear();
      return taken;
    },
  };
}
