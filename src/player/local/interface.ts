import type { Playable } from '../../contract/game.js';
import type { SavedGame } from '../../saves/saved-games.js';
import type { Mode } from '../mode.js';
import type { Course } from './course.js';
import type { Progress } from './progress.js';

/** Levels are counted from 0. */
export interface LocalMode extends Mode {
  /** The game before any option is applied. */
  readonly base: Playable;
  readonly course: Course | undefined;
  readonly levelTitles: readonly string[];
  /** Of the match that is on, paused or just over. */
  readonly progress: Progress | undefined;
  /** It goes on with a saved game if there is one, at that level if one is named. */
  play(level?: number): void;
  newGame(level?: number): void;
  continueGame(saved: SavedGame): void;
  /** The level that has just been passed, with the score and lives that it was entered with. */
  playAgain(): void;
  /** Shows a level behind the selector. */
  previewLevel(level: number): void;
}
