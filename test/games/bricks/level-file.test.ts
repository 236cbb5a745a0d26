import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readLevelFile } from '../../../src/games/bricks/formats/read.js';

const read = (text: string) => readLevelFile({ name: 'mine.txt', bytes: Buffer.from(text) });
const grids = (text: string) => read(text).levels.map(({ columns, cells }) => ({ columns, cells }));

const CLEAN = 'S B0 W\nS S S\nB S B4\n';
const CELLS = [
  { column: 1, row: 0, brick: 'brick', drop: 'freeze' },
  { column: 2, row: 0, brick: 'wall' },
  { column: 0, row: 2, brick: 'brick' },
  { column: 2, row: 2, brick: 'brick', drop: 'scatter' },
];

test('the built-in file has ten levels, and reads the same in any spelling', () => {
  const text = readFileSync('levels/pibreaker.txt', 'utf8');
  expect(read(text)).toMatchObject({ title: 'PiBreaker', rules: { name: 'pibreaker' } });
  expect(read(text).levels.flatMap(({ cells }) => cells)).toHaveLength(
    text.match(/\b(B\d?|W)\b/g).length,
  );
  expect(
    read(text)
      .levels.map(({ title }) => title)
      .join(),
  ).toBe('1,2,3,4,5,6,7,8,9,10');
  const sheet = text
    .replace(/ +(?=[BSW]\d?\b)/g, ';')
    .replace(/\bS\b/g, '')
    .replace(/^(\w+:.*)?$/gm, '$&;;;;;');
  expect(read(sheet).levels).toEqual(read(text).levels);
});

test.each([
  ['spaces', CLEAN],
  ['lined-up columns, indented', '  S  B0 W \n  S  S  S\n  B  S  B4'],
  ['no-break spaces', CLEAN.replaceAll(' ', '\u00a0')],
  ['tabs', CLEAN.replaceAll(' ', '\t')],
  ['commas', CLEAN.replaceAll(' ', ',')],
  ['commas and spaces', CLEAN.replaceAll(' ', ', ')],
  ['commas and tabs', CLEAN.replaceAll(' ', ',\t')],
  ['semicolons', CLEAN.replaceAll(' ', ';')],
  ['a different separator on each row', 'S;B0;W\nS S S\nB\tS\tB4'],
  ['quotes', CLEAN.replace(/\w+/g, '"$&"').replaceAll(' ', ',')],
  ['quotes and spaces', CLEAN.replace(/\w+/g, '"$&"').replaceAll(' ', ', ')],
  ['empty cells', ',B0,W\n,,\nB,,B4'],
  ['empty cells between tabs', '\tB0\tW\n\t\t\nB\t\tB4'],
  ['empty quoted cells', '"","B0","W"\n"","",""\n"B","","B4"'],
  ['spare empty columns', ',B0,W,,,,,,,\n,,,,,,,,,\nB,,B4,,,,,,,'],
  ['lower case', CLEAN.toLowerCase()],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['double spacing', CLEAN.replaceAll('\n', '\n\n')],
  ['a byte order mark', `\ufeff${CLEAN}`],
  [
    'a byte order mark before a quote',
    `\ufeff${CLEAN.replace(/\w+/g, '"$&"').replaceAll(' ', ',')}`,
  ],
  ['blank lines around', `\n \n${CLEAN}\n\n`],
  ['empty sheet rows around', `,,\n,,\n${CLEAN},,\n`],
  ['a title', `My B level\n${CLEAN}`],
  ['a title in a sheet', `"Plan B, again",,\n,,\n${CLEAN}`],
  ['a separator hint', `sep=;\nMine;;\n${CLEAN.replaceAll(' ', ';')}`],
  ['headings in capitals', `SET: x\nRULES : PiBreaker\nLEVEL:1\n${CLEAN}`],
  ['headings in a sheet', `set:,x,\n"rules:","pibreaker",""\n"level: a, b",,\n${CLEAN}`],
  ['a title below the headings', `set: x\nMade on Sunday\n${CLEAN}`],
  ['a title above the headings', `Made on Sunday\nlevel: 1\n${CLEAN}`],
])('a grid with %s reads like a clean one', (_, text) => {
  expect(grids(text)).toEqual([{ columns: 6, cells: CELLS }]);
});

test.each([
  ['Fort, north\nB', 'Fort, north'],
  ['level: The "Pit"; deep,,\nB', 'The "Pit"; deep'],
  ['"level: The ""Pit"", deep";;\nB', 'The "Pit", deep'],
  ['level: <b>&\nB', '<b>&'],
  ['level:\nB', '1'],
  ['Level 7\nB\nLevel 8:\nB', '7'],
  ['Level 1: Fort\nB', 'Fort'],
])('the title of %j is %j', (text, title) => {
  expect(read(text).levels[0].title).toBe(title);
});

describe('one line names the file, the line and the cause', () => {
  test.each([
    ['B B\n\nB B7 B', 'line 3: unknown token "B7" in column 2; pibreaker has B B0 B1 B2 B3 B4 W S'],
    ['B B X B\nB B', 'line 1: unknown token "X" in column 3'],
    ['B,X\nB,B', 'line 1: unknown token "X" in column 2'],
    ['B B X B,\nB B', 'line 1: unknown token "X" in column 3'],
    ['B\nconstructor', 'line 2: unknown token "constructor"'],
    ['', 'line 1: the file is empty'],
    [' \r\n\n', 'line 1: the file is empty'],
    ['Just a title', 'line 1: there is no grid of bricks'],
    ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'line 1: this is not text; it looks like a picture'],
    ['level: 1\nB\nlevel: 2\n\nlevel: 3\nB', 'line 3: level "2" has no grid'],
    ['rules: chess\nB', 'line 1: the rules must be pibreaker or classic'],
    ['B\nrules: pibreaker', 'line 2: "rules:" must come before the first level'],
    ['B '.repeat(129), 'line 1: the grid is over the limit of 128 columns'],
    ['B\n'.repeat(129), 'line 129: the grid is over the limit of 128 rows'],
    ['level:\nB\n'.repeat(5001), 'line 10001: the file is over the limit of 5000 levels'],
    [`level: ${'x'.repeat(201)}\nB`, 'line 1: the title is over the limit of 200 characters'],
    [' ,'.repeat(20_000), 'line 1: the line is over the limit of 20000 characters'],
  ])('case %#', (text, message) => {
    expect(() => read(text)).toThrow(`mine.txt, ${message}`);
  });

  test('whatever the text', () => {
    const pieces = fc.constantFrom(
      'B',
      'b4',
      'S',
      'x',
      ' ',
      ',',
      ';',
      '\t',
      '"',
      '\n',
      '\r',
      'level:',
      'set:',
    );
    fc.assert(
      fc.property(fc.string({ unit: pieces, maxLength: 30 }), (text) => {
        let outcome;
        try {
          outcome = `${read(text).levels.length} levels`;
        } catch (error) {
          outcome = error.message;
        }
        expect(outcome).toMatch(/^([1-9]\d* levels|mine\.txt, line \d+: .+)$/);
      }),
    );
  });
});

test('a file right at the limits reads', () => {
  expect(read(`${'B '.repeat(128)}\n`.repeat(128)).levels[0].cells).toHaveLength(128 * 128);
  expect(read('level:\nB\n'.repeat(5000)).levels).toHaveLength(5000);
});
