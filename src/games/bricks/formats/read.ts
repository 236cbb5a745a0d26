// Reads a player's file, of either format.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import type { LevelFile } from '../../../contract/loading.js';
import { RULE_SETS } from '../kits/all.js';
import type { Rules } from '../rules.js';
import { TYPED_OR_SAVED } from './cells.js';
import { isLBreakoutSet, parseLBreakoutSet } from './lbreakout-set.js';
import { parseLevelFile } from './level-file.js';
import { DamagedSetError, type LevelSet } from './level-set.js';

/** `asked` is the only rule set that will do. Throws a `DamagedSetError` that names the line. */
export function readLevelFile({ name, bytes }: LevelFile, asked?: Rules): LevelSet {
  // LBreakout's sets are Latin-1, and Carom's UTF-8, unless a byte order mark says otherwise.
  const latin = legacyHookDecode(bytes, 'windows-1252');
  if (!isLBreakoutSet(latin))
    return parseLevelFile(
      { name, text: legacyHookDecode(bytes, 'utf-8') },
      asked ? [asked] : RULE_SETS,
      TYPED_OR_SAVED,
    );
  const set = parseLBreakoutSet({ name, text: latin });
  if (asked && asked !== set.rules)
    throw new Error(`${name} is an LBreakout set, so its rules are ${set.rules.name}`);
  return set;
}

/** For a host that can offer part of a set. It throws only if no level can be read. */
export function salvageLevelFile(file: LevelFile): { set: LevelSet; damage?: string } {
  try {
    return { set: readLevelFile(file) };
  } catch (error) {
    if (!(error instanceof DamagedSetError) || error.before.levels.length === 0) throw error;
    return { set: error.before, damage: error.message };
  }
}
