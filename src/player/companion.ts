import type { Look, Surface } from '../contract/surface.js';
import type { GameEvent } from '../session/session.js';
import type { Match } from './match.js';

/** Goes along with a player's matches and adds to them: effects, assists. A host may bring one. */
export interface Companion {
  /** How fast the game should run, from 0 to 1. */
  readonly pace: number;
  /** Whether it wants frames after the game is over. */
  readonly isBusy: boolean;
  follow(match: Match, events: readonly GameEvent[], nowMs: number): void;
  pitchOf(event: GameEvent): number;
  draw(match: Match, surface: Surface, look: Look, drawGame: (look: Look) => void): void;
}
