// Reads a player's file, of either format.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import type { LevelFile, Loaded, TextFile } from '../../../contract/loading.js';
import { loadSet, RULE_SETS } from '../level-file-rules.js';
import type { Rules } from '../rules.js';
import { TYPED_OR_SAVED } from './cells.js';
import { isLBreakoutSet, parseLBreakoutSet } from './lbreakout-set.js';
import { parseLevelFile } from './level-file.js';
import { DamagedSetError, type LevelSet } from './level-set.js';

/** What text looks like when it was saved in one encoding and is read in another. */
interface Garbling {
  sign: RegExp;
  cause: string;
}

const NOT_UTF_8: Garbling = {
  sign: /\ufffd/,
  cause:
    'a letter is garbled, since the file is not UTF-8; save it as UTF-8 (in Excel, "CSV UTF-8")',
};
const NOT_LATIN_1: Garbling = {
  sign: /[\xc2-\xf4][\x80-\xbf\u0152-\u2122]/,
  cause:
    'a letter may be garbled, since the file looks like UTF-8 and LBreakout sets are Latin-1; ' +
    'save it as Latin-1, or as UTF-8 with a byte order mark (BOM)',
};

export function loadLevelFile(file: LevelFile, rules?: string): Loaded {
  const asked = RULE_SETS.find(({ name }) => name === rules);
  if (rules !== undefined && !asked) throw new Error(`the rules ${rules} take no level file`);
  return loadSet(readLevelFile(file, asked));
}

/** `asked` is the only rule set that will do. Throws a `DamagedSetError` that names the line. */
export function readLevelFile({ name, bytes }: LevelFile, asked?: Rules): LevelSet {
  // LBreakout's sets are Latin-1, and Carom's UTF-8, unless a byte order mark says otherwise.
  const latin = legacyHookDecode(bytes, 'windows-1252');
  if (!isLBreakoutSet(latin)) {
    const file = { name, text: legacyHookDecode(bytes, 'utf-8') };
    const set = parseLevelFile(file, asked ? [asked] : RULE_SETS, TYPED_OR_SAVED);
    return warnOfGarbling(set, file, NOT_UTF_8);
  }
  const set = parseLBreakoutSet({ name, text: latin });
  if (asked && asked !== set.rules)
    throw new Error(`${name} is an LBreakout set, so its rules are ${set.rules.name}`);
  return warnOfGarbling(set, { name, text: latin }, NOT_LATIN_1);
}

/** Only names can be garbled, so the levels are still good, and a set that was kept still opens. */
function warnOfGarbling(
  set: LevelSet,
  { name, text }: TextFile,
  { sign, cause }: Garbling,
): LevelSet {
  const at = text.search(sign);
  if (at < 0) return set;
  const line = text.slice(0, at).split(/\r\n?|\n/).length;
  return { ...set, warnings: [`${name}, line ${line}: ${cause}`, ...(set.warnings ?? [])] };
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
