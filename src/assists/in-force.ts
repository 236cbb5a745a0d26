// An assist counts only in a game where it does something.
import type { Playable } from '../contract/game.js';
import { listPaddles } from '../contract/paddles.js';
import type { Preferences } from '../saves/preferences.js';

/** Those that can come and go during a game. */
export function isAssisting(
  { speed, hasAimLine, isOneSwitch, hasSonar }: Preferences,
  { game, setup }: Playable,
): boolean {
  if (speed < 1 || isOneSwitch) return true;
  if (!game.inspect) return false;
  return hasAimLine || (hasSonar && listPaddles(game.inspect(game.start(setup, 0))).length > 0);
}

/** This one is part of a set-up, so it stays for as long as that does. */
export function isWidened({ isWide }: Preferences, { game }: Playable): boolean {
  return isWide && game.widen !== undefined;
}
