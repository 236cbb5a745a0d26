// Reads LBreakout2's level sets, in which a line's place alone gives it its meaning.
import type { TextFile } from '../../../contract/loading.js';
import { lbreakout } from '../rule-sets/lbreakout.js';
import { LONGEST_TITLE, MOST_LEVELS, type Cell, type Level } from '../setup.js';
import { DamagedSetError, quoted, type LevelSet } from './level-set.js';

const COLUMNS = 14;
const ROWS = 18;
const MOST_WARNINGS = 5;

const alphabet = (pairs: string): Map<string, string> =>
  new Map(
    pairs
      .trim()
      .split(/\s+/)
      .map((pair) => [pair.charAt(0), pair.slice(2)]),
  );

const BRICKS = alphabet(`
  E:bedrock #:armour @:chaos a:slate-1 b:slate-2 c:slate-3 v:hidden *:dynamite !:seed
  x:healing-1 y:healing-2 z:healing-3 d:red e:orange f:green g:blue h:yellow i:pink j:white k:grey
  F:green G:blue H:yellow I:pink J:white K:grey`);

const BONUSES = alphabet(`
  0:points-200 1:points-500 2:points-1000 3:points-2000 4:points-5000 5:points-10000 g:gold +:wide
  -:narrow l:life s:sticky m:energy b:ball w:floor f:frozen p:gun ?:random >:fast <:slow j:joker
  d:dark c:chaos ~:ghost !:reset &:time *:explosive }:magnet {:jinx W:weak`);

/** Carom's own files have `level:` lines too, but neither a version nor these headings. */
export function isLBreakoutSet(text: string): boolean {
  return (
    /^\s*Version:\s*(?:[\d.]+\s*)?Level:/i.test(text) || /^(Bricks|Bonus):[ \t]*\r?$/m.test(text)
  );
}

export function parseLBreakoutSet({ name, text }: TextFile): LevelSet {
  const warnings: string[] = [];
  const title = (name.split(/[\\/]/).at(-1) ?? '').slice(0, LONGEST_TITLE);
  const set: LevelSet = { title, rules: lbreakout, levels: [], warnings };
  const lines = text.matchAll(/([^\r\n]*)(?:\r\n?|\n)|([^\r\n]+)$/g);
  let lineNumber = 0;

  function fail(cause: string): never {
    throw new DamagedSetError(name, lineNumber, cause, set);
  }

  function nextLine(): string | undefined {
    lineNumber++;
    const found = lines.next().value;
    return found && (found[1] ?? found[2]);
  }

  function needLine(): string {
    return nextLine() ?? fail(`the file ends in the middle of level ${set.levels.length + 1}`);
  }

  function needKeyword(keyword: string, line = needLine()): void {
    if (!line.toLowerCase().startsWith(keyword.toLowerCase()))
      fail(`"${keyword}" should be here, not ${quoted(line)}`);
  }

  function nextFilledLine(): string | undefined {
    let line = nextLine();
    while (line?.trim() === '') line = nextLine();
    return line;
  }

  function readGrid(keyword: string, meanings: Map<string, string>): (string | undefined)[] {
    needKeyword(keyword);
    const grid: (string | undefined)[] = [];
    for (let row = 0; row < ROWS; row++) {
      const line = needLine();
      if (line.length < COLUMNS)
        fail(`a row needs ${COLUMNS} characters, and ${quoted(line)} has ${line.length}`);
      for (let column = 0; column < COLUMNS; column++) {
        const mark = line.charAt(column);
        const meaning =
          mark === '.' || mark === ' ' ? undefined : (meanings.get(mark) ?? passOver(mark));
        grid.push(meaning);
      }
    }
    return grid;
  }

  function passOver(mark: string): undefined {
    if (warnings.length < MOST_WARNINGS)
      warnings.push(
        `${name}, line ${lineNumber}: unknown character ${quoted(mark)}, taken as empty`,
      );
    return undefined;
  }

  function readLevel(): Level {
    const [author, levelTitle] = [needLine(), needLine()].map((line) =>
      line.trim().slice(0, LONGEST_TITLE),
    );
    const bricks = readGrid('Bricks:', BRICKS);
    const drops = readGrid('Bonus:', BONUSES);
    const cells: Cell[] = [];
    bricks.forEach((brick, at) => {
      const drop = drops[at];
      if (brick === undefined && drop === undefined) return;
      const cell: Cell = { column: at % COLUMNS, row: Math.floor(at / COLUMNS) };
      if (brick) cell.brick = brick;
      if (drop) cell.drop = drop;
      cells.push(cell);
    });
    const number = `${set.levels.length + 1}`;
    return { title: levelTitle || number, ...(author && { author }), columns: COLUMNS, cells };
  }

  let line = nextFilledLine();
  if (line !== undefined && /^Version:/i.test(line)) line = nextFilledLine();
  for (; line !== undefined; line = nextFilledLine()) {
    needKeyword('Level:', line);
    if (set.levels.length === MOST_LEVELS)
      fail(`the file is over the limit of ${MOST_LEVELS} levels`);
    set.levels.push(readLevel());
  }
  if (set.levels.length === 0) fail('there is no level');
  return set;
}
