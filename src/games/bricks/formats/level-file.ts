// Reads Carom's level files; docs/levels.md describes them.
import type { TextFile } from '../../../contract/loading.js';
import type { Rules } from '../rules.js';
import { LONGEST_TITLE, MOST_COLUMNS, MOST_LEVELS, MOST_ROWS, type Level } from '../setup.js';
import { headingText, splitCells, trimSeparators } from './cells.js';

export interface LevelSet {
  title: string;
  rules: Rules;
  levels: Level[];
}

const SPACE = 'S';
const LONGEST_LINE = 20_000;
const KEYWORD = /^(set|rules|level)\s*:(.*)$/is;
/** "Level 2", or "Level 2: The fort". */
const NUMBERED_LEVEL = /^level\s*(\d+)\s*(?::(.*))?$/is;
/** Excel's hint at its separator, which is no part of the sheet. */
const SEPARATOR_HINT = /^"?sep=.?"?$/i;
// eslint-disable-next-line no-control-regex -- text has none of these, and a picture has many
const BINARY = /[\0-\x08\x0e-\x19]/;

/** The level being read. */
interface Draft extends Level {
  line: number;
  rows: number;
  /** Rows of separators alone. They count only if the grid goes on below them. */
  emptyRows: number;
}

interface Reader {
  /** The rule sets that the file may be for, likeliest first. */
  choices: readonly [Rules, ...Rules[]];
  set: LevelSet;
  draft: Draft | undefined;
  line: number;
  /** The line of plain text above the first grid. */
  title?: string;
}

class LevelFileError extends Error {}

/** Throws one line that names the file, the line and the cause. */
export function parseLevelFile(file: TextFile, choices: Reader['choices']): LevelSet {
  const set: LevelSet = { title: '', rules: choices[0], levels: [] };
  const reader: Reader = { choices, set, draft: undefined, line: 1 };
  try {
    if (BINARY.test(file.text))
      fail('this is not text; it looks like a picture or another binary file');
    for (const [, line = '', ending] of file.text.matchAll(/([^\r\n]*)(\r\n?|\n|$)/g)) {
      if (line.trim() !== '' || line.includes('\t')) readLine(reader, line);
      if (ending) reader.line++;
    }
    finishLevel(reader);
    reader.line = 1;
    if (set.levels.length === 0)
      fail(file.text.trim() ? 'there is no grid of bricks' : 'the file is empty');
    return set;
  } catch (error) {
    if (!(error instanceof LevelFileError)) throw error;
    throw new Error(`${file.name}, line ${reader.line}: ${error.message}`, { cause: error });
  }
}

function readLine(reader: Reader, line: string): void {
  if (line.length > LONGEST_LINE) fail(`the line is over the limit of ${LONGEST_LINE} characters`);
  const text = headingText(line);
  if (text === '') {
    if (reader.draft?.rows) reader.draft.emptyRows++;
    return;
  }
  const mayBeTitle = !reader.draft && reader.title === undefined;
  if (mayBeTitle && SEPARATOR_HINT.test(text)) return;
  const [, keyword, value = ''] = KEYWORD.exec(text) ?? [];
  const [, number, name = ''] = NUMBERED_LEVEL.exec(text) ?? [];
  if (keyword) {
    readHeading(reader, keyword.toLowerCase(), titleOf(value));
  } else if (number) {
    startLevel(reader, titleOf(name) || titleOf(number));
  } else {
    const cells = splitCells(line);
    if (!mayBeTitle || !isTitle(cells, reader)) return readRow(reader, cells);
    reader.title = titleOf(text);
    reader.set.title ||= reader.title;
  }
}

function readHeading(reader: Reader, keyword: string, value: string): void {
  if (keyword === 'level') {
    startLevel(reader, value);
  } else if (reader.draft) {
    fail(`"${keyword}:" must come before the first level`);
  } else if (keyword === 'set') {
    reader.set.title = value;
  } else {
    const names = reader.choices.map(({ name }) => name).join(' or ');
    reader.set.rules =
      reader.choices.find(({ name }) => name === value.toLowerCase()) ??
      fail(`the rules must be ${names}, not ${quoted(value)}`);
  }
}

function startLevel(reader: Reader, title: string): Draft {
  finishLevel(reader);
  const { levels, rules } = reader.set;
  if (levels.length === MOST_LEVELS) fail(`the file is over the limit of ${MOST_LEVELS} levels`);
  return (reader.draft = {
    title: title || `${levels.length + 1}`,
    columns: rules.grid.columns,
    cells: [],
    line: reader.line,
    rows: 0,
    emptyRows: 0,
  });
}

function finishLevel(reader: Reader): void {
  if (!reader.draft) return;
  const { title, columns, cells, line, rows } = reader.draft;
  if (rows === 0) {
    reader.line = line;
    fail(`level ${quoted(title)} has no grid`);
  }
  reader.set.levels.push({ title, columns, cells });
}

function readRow(reader: Reader, cells: string[][]): void {
  const { rules } = reader.set;
  const draft = reader.draft ?? startLevel(reader, reader.title ?? reader.set.title);
  const row = draft.rows + draft.emptyRows;
  if (row >= MOST_ROWS) fail(`the grid is over the limit of ${MOST_ROWS} rows`);
  draft.rows = row + 1;
  draft.emptyRows = 0;
  let column = 0;
  for (const words of cells) {
    if (words.length === 0) column++;
    for (const word of words) {
      if (!isToken(word, rules)) {
        const known = [...Object.keys(rules.tokens), SPACE].join(' ');
        fail(`unknown token ${quoted(word)} in column ${column + 1}; ${rules.name} has ${known}`);
      }
      if (column >= MOST_COLUMNS) fail(`the grid is over the limit of ${MOST_COLUMNS} columns`);
      const meaning = rules.tokens[word.toUpperCase()];
      if (meaning) draft.cells.push({ column, row, ...meaning });
      draft.columns = Math.max(draft.columns, ++column);
    }
  }
}

/** A row with a typo in it is still mostly tokens, so it is reported and not taken for a title. */
function isTitle(cells: string[][], { choices }: Reader): boolean {
  const isAnyToken = (word: string): boolean => choices.some((rules) => isToken(word, rules));
  const [onlyCell = []] = cells;
  const filled =
    cells.length === 1 ? onlyCell.map((word) => [word]) : cells.filter((words) => words.length > 0);
  const tokens = filled.filter((words) => 2 * words.filter(isAnyToken).length > words.length);
  return 2 * tokens.length < filled.length;
}

function isToken(word: string, rules: Rules): boolean {
  const token = word.toUpperCase();
  return token === SPACE || Object.hasOwn(rules.tokens, token);
}

function titleOf(text: string): string {
  const title = trimSeparators(text).replace(/\s+/g, ' ');
  if (title.length > LONGEST_TITLE)
    fail(`the title is over the limit of ${LONGEST_TITLE} characters`);
  return title;
}

function quoted(text: string): string {
  return JSON.stringify(text.length > 24 ? `${text.slice(0, 24)}…` : text);
}

function fail(cause: string): never {
  throw new LevelFileError(cause);
}
