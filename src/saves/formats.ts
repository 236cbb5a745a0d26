// Every kind of record that goes into a backup. docs/saved-data.md describes them.
import { PROGRESS } from './course-saves.js';
import { KEYS, OPTIONS, SETTINGS } from './game-saves.js';
import { PREFERENCES } from './preferences.js';
import type { RecordFormat } from './record.js';
import { BEST_REPLAY, BESTS, LAST_REPLAY } from './results.js';
import { SAVED_GAMES } from './saved-games.js';
import { SET } from './set-record.js';
import { INITIALS, TOP_TEN } from './top-ten.js';

/** By the first part of a key. */
export const FORMATS = new Map<string, RecordFormat<unknown>>([
  ['best', BESTS],
  ['replay', BEST_REPLAY],
  ['last', LAST_REPLAY],
  ['top', TOP_TEN],
  ['initials', INITIALS],
  ['progress', PROGRESS],
  ['underway', SAVED_GAMES],
  ['options', OPTIONS],
  ['keys', KEYS],
  ['preferences', PREFERENCES],
  ['settings', SETTINGS],
  ['set', SET],
]);

export function formatOf(key: string): RecordFormat<unknown> | undefined {
  return FORMATS.get(key.split('/')[0] ?? '');
}
