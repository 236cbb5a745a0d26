import type { Playable } from './game.js';

/** A rule set, ready to be played. */
export interface Loaded extends Playable {
  /** The rule set's name. */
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

/** What a host offers to a rule set that must fetch or make its levels. */
export interface LoadRequest {
  /** Today in UTC, such as 2027-01-31. */
  date: string;
  /** Reads a file of the `levels/` folder, in whatever way the host can. */
  readBuiltIn(name: string): Promise<string>;
}

export type Load = (request: LoadRequest) => Promise<Playable>;
