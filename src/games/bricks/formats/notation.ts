// How the lines of a level file are cut up.

export interface Notation {
  /** Each cell as its words. An empty cell has none; a line parted by spaces is one cell of many. */
  splitCells(line: string): string[][];
  headingText(line: string): string;
}

/** Enough for the built-in files, so a page can play them without fetching a reader of CSV. */
export const SPACED: Notation = {
  splitCells: (line) => [line.match(/\S+/g) ?? []],
  headingText: trimSeparators,
};

export function trimSeparators(text: string): string {
  return /[^\s,;](?:.*[^\s,;])?/s.exec(text)?.[0] ?? '';
}
