// Reads Carom's level files; docs/levels.md describes them.
import type { TextFile } from '../../../contract/loading.js';
import type { Rules } from '../rules.js';
import {
  LONGEST_PAR,
  LONGEST_TITLE,
  MOST_COLUMNS,
  MOST_LEVELS,
  MOST_ROWS,
  type Cell,
  type Level,
} from '../setup.js';
import { DamagedSetError, quoted, type LevelSet } from './level-set.js';
import { trimSeparators, type Notation } from './notation.js';

const SPACES = ['S', '.'];
const LONGEST_LINE = 20_000;
const KEYWORD = /^(set|rules|level|author|world|note|par)\s*:(.*)$/is;
/** "Level 2", or "Level 2: The fort". */
const NUMBERED_LEVEL = /^level\s*(\d+)\s*(?::(.*))?$/is;
/** Excel's hint at its separator, which is no part of the sheet. */
const SEPARATOR_HINT = /^"?sep=.?"?$/i;
// eslint-disable-next-line no-control-regex -- text has none of these, and a picture has many
const BINARY = /[\0-\x08\x0e-\x19]/;

/** The level being read. */
interface Draft {
  level: Level;
  line: number;
  rows: number;
  /** Rows of separators alone. They count only if the grid goes on below them. */
  emptyRows: number;
}

interface Reader {
  /** The rule sets that the file may be for, likeliest first. */
  choices: readonly [Rules, ...Rules[]];
  notation: Notation;
  set: LevelSet;
  draft: Draft | undefined;
  line: number;
  /** The line of plain text above the first grid. */
  title?: string;
  /** What each level has, until a line says otherwise. */
  standing: Pick<Level, 'author' | 'world'>;
}

class LevelFileError extends Error {}

/** Throws one line that names the file, the line and the cause. */
export function parseLevelFile(
  file: TextFile,
  choices: Reader['choices'],
  notation: Notation,
): LevelSet {
  const set: LevelSet = { title: '', rules: choices[0], levels: [] };
  const reader: Reader = { choices, notation, set, draft: undefined, line: 1, standing: {} };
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
    throw new DamagedSetError(file.name, reader.line, error.message, set);
  }
}

function readLine(reader: Reader, line: string): void {
  if (line.length > LONGEST_LINE) fail(`the line is over the limit of ${LONGEST_LINE} characters`);
  const text = reader.notation.headingText(line);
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
    const cells = reader.notation.splitCells(line);
    if (!mayBeTitle || !isTitle(cells, reader)) return readRow(reader, cells);
    reader.title = titleOf(text);
    reader.set.title ||= reader.title;
  }
}

function readHeading(reader: Reader, keyword: string, value: string): void {
  const heading = reader.draft?.rows === 0 ? reader.draft.level : undefined;
  if (keyword === 'level') {
    startLevel(reader, value);
  } else if (keyword === 'author' || keyword === 'world') {
    (heading ?? reader.standing)[keyword] = value;
  } else if (keyword === 'note' || keyword === 'par') {
    if (!heading) fail(`"${keyword}:" must come between a "level:" line and its grid`);
    if (keyword === 'note') heading.note = value;
    else heading.par = secondsOf(value);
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
  const level = {
    title: title || `${levels.length + 1}`,
    ...reader.standing,
    columns: rules.grid.columns,
    cells: [],
  };
  return (reader.draft = { level, line: reader.line, rows: 0, emptyRows: 0 });
}

function finishLevel(reader: Reader): void {
  if (!reader.draft) return;
  const { level, line, rows } = reader.draft;
  if (rows === 0) {
    reader.line = line;
    fail(`level ${quoted(level.title)} has no grid`);
  }
  reader.set.levels.push(level);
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
      const meaning =
        meaningOf(word, rules) ??
        fail(`unknown token ${quoted(word)} in column ${column + 1}; ${choicesFor(word, rules)}`);
      if (column >= MOST_COLUMNS) fail(`the grid is over the limit of ${MOST_COLUMNS} columns`);
      if (meaning.brick ?? meaning.drop) draft.level.cells.push({ column, row, ...meaning });
      draft.level.columns = Math.max(draft.level.columns, ++column);
    }
  }
}

/** A row with a typo in it is still mostly tokens, so it is reported and not taken for a title. */
function isTitle(cells: string[][], { choices }: Reader): boolean {
  const isAnyToken = (word: string): boolean =>
    choices.some((rules) => meaningOf(word, rules) !== undefined);
  const [onlyCell = []] = cells;
  const filled =
    cells.length === 1 ? onlyCell.map((word) => [word]) : cells.filter((words) => words.length > 0);
  const tokens = filled.filter((words) => 2 * words.filter(isAnyToken).length > words.length);
  return 2 * tokens.length < filled.length;
}

/** A word is a token, or a token and a power-up, as in `R+wide`. */
function meaningOf(
  word: string,
  { tokens, powerUps }: Rules,
): Pick<Cell, 'brick' | 'drop'> | undefined {
  const [, name = '', added] = /^([^+]*)(?:\+(.*))?$/s.exec(word) ?? [];
  const [token, drop] = [name.toUpperCase(), added?.toLowerCase()];
  const plain = SPACES.includes(token)
    ? {}
    : Object.hasOwn(tokens, token)
      ? tokens[token]
      : undefined;
  if (!plain || drop === undefined) return plain;
  return Object.hasOwn(powerUps, drop) ? { ...plain, drop } : undefined;
}

function choicesFor(word: string, rules: Rules): string {
  const isPowerUpWrong = meaningOf(word.split('+')[0] ?? '', rules) !== undefined;
  if (isPowerUpWrong)
    return `${rules.name} has the power-ups ${Object.keys(rules.powerUps).join(' ') || '(none)'}`;
  return `${rules.name} has ${[...Object.keys(rules.tokens), SPACES[0]].join(' ')}`;
}

function secondsOf(text: string): number {
  const [, minutes = '0', seconds] = /^(?:(\d+):)?(\d+)$/.exec(text) ?? [];
  const total = 60 * Number(minutes) + Number(seconds);
  return total >= 1 && total <= LONGEST_PAR
    ? total
    : fail(`"par:" takes from 1 to ${LONGEST_PAR} seconds, not ${quoted(text)}`);
}

function titleOf(text: string): string {
  const title = trimSeparators(text).replace(/\s+/g, ' ');
  if (title.length > LONGEST_TITLE)
    fail(`the title is over the limit of ${LONGEST_TITLE} characters`);
  return title;
}

function fail(cause: string): never {
  throw new LevelFileError(cause);
}
