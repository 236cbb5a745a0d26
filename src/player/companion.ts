import type { Channel } from '../contract/channels.js';
import type { Look, Surface } from '../contract/surface.js';
import type { GameEvent, SessionView } from '../session/session.js';

/** As much of a match as a companion looks at. */
export interface Accompanied {
  readonly run: { readonly session: SessionView };
  readonly channels: readonly Channel[];
}

/** Goes along with a player's matches and adds to them: effects, assists. A host may bring one. */
export interface Companion {
  /** How fast the game should run, from 0 to 1. */
  readonly pace: number;
  /** Whether it wants frames after the game is over. */
  readonly isBusy: boolean;
  follow(match: Accompanied, events: readonly GameEvent[], nowMs: number): void;
  pitchOf(event: GameEvent): number;
  draw(match: Accompanied, surface: Surface, look: Look, drawGame: (look: Look) => void): void;
}
