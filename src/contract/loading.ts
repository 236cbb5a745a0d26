import type { Playable } from './game.js';

/** What a game's `load` gives back. */
export interface Loaded extends Playable {
  /** The name of the rule set that it chose. */
  rules: string;
  /** Names levels that come and go, such as a day's, whose results are kept apart. */
  edition?: string;
}

export interface TextFile {
  name: string;
  text: string;
}

export const MOST_LEVEL_MEGABYTES = 4;
/** At one time. */
export const MOST_LEVEL_FILES = 5000;

/** A player's file, as it is on their disk. */
export interface LevelFile {
  name: string;
  bytes: Uint8Array;
}

/** What a host asks of a game's `load`. */
export interface LoadRequest {
  /** The name of a rule set. By default, the one that the level file names, or else the first. */
  rules?: string;
  /** The player's own levels, in place of the built-in ones. */
  levelFile?: LevelFile;
  /** Today in UTC, such as 2027-01-31. */
  date: string;
  /** Reads a file of the `levels/` folder, in whatever way the host can. */
  readBuiltIn(name: string): Promise<string>;
}

/** For a game that has no levels: the rule set asked for, or else the first. */
export function chooseRules<Rules extends { name: string }>(
  ruleSets: readonly [Rules, ...Rules[]],
  request: LoadRequest,
): Rules {
  if (request.levelFile) throw new Error('this game has no levels, so it takes no level file');
  return ruleSets.find(({ name }) => name === request.rules) ?? ruleSets[0];
}
