// What any level file is read into.
import type { Rules } from '../rules.js';
import type { Level } from '../setup.js';

export interface LevelSet {
  title: string;
  rules: Rules;
  levels: Level[];
  /** What was passed over in reading it. */
  warnings?: string[];
}

/** One line that names the file, the line and the cause. */
export class DamagedSetError extends Error {
  /** The whole levels before the damage. */
  readonly before: LevelSet;

  constructor(file: string, line: number, cause: string, before: LevelSet) {
    super(`${file}, line ${line}: ${cause}`);
    this.before = before;
  }
}

export function quoted(text: string): string {
  return JSON.stringify(text.length > 24 ? `${text.slice(0, 24)}…` : text);
}
