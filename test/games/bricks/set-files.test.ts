// LBreakout's format, Carom's own as it is written, and links.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { lacks } from '../../../scripts/needs.js';
import * as sets from '../../../src/catalogue/level-sets.js';
import { parseSetup } from '../../../src/contract/schemas.js';
import { bricks } from '../../../src/games/bricks/level-file-rules.js';
import { readSets } from './debian-sets.js';
import { lbreakoutLevel } from './lbreakout-file.js';

const read = (text: string, encoding: BufferEncoding = 'latin1') =>
  sets.readLevelFile({ name: 'dir/Mine', bytes: Buffer.from(text, encoding) });
const reread = (set, isAligned?) => read(sets.writeLevelFile(set, isAligned), 'utf8');
const FIRST = lbreakoutLevel('Zoë', 'Level: <b>', ['#a.*', '   F'], ['+.m']);
const TWO = `Version: 1.04\n${FIRST}${lbreakoutLevel('', '', ['E'])}`;

describe.skipIf(lacks('sets'))("Debian's sets", () => {
  let all;
  beforeAll(() => void (all = readSets().map((file) => sets.readLevelFile(file))));

  test('all 113 read, with the known counts and no warning', () => {
    const [, ...known] = readFileSync('test/games/bricks/lbreakout-counts.tsv', 'utf8')
      .trim()
      .split('\n');
    const counted = all.map(({ title, levels }) =>
      [
        title,
        levels.length,
        levels.flatMap(({ cells }) => cells.filter(({ brick }) => brick)).length,
      ].join('\t'),
    );
    expect(counted).toHaveLength(113);
    expect(counted.sort()).toEqual(known.sort());
    expect(all.flatMap(({ warnings }) => warnings)).toEqual([]);
  });

  test("each is a good set-up, and comes back the same from Carom's own format", () => {
    for (const set of all) {
      parseSetup(bricks.setupSchema, sets.loadSet(set).setup);
      const cellsOf = ({ levels }) => JSON.stringify(levels.map(({ cells }) => cells));
      expect(cellsOf(reread(set))).toBe(cellsOf(set));
    }
  });
});

describe('a name in another encoding than its format has', () => {
  const csv = 'rules: classic\r\nlevel: Château,,\r\n1,2,3\r\n';
  const set = lbreakoutLevel('José', 'One', ['ddd']);

  test.each([
    [csv, 'latin1', /line 2: .*not UTF-8.*"CSV UTF-8"/],
    [set, 'utf8', /line 2: .*looks like UTF-8.*Latin-1/],
  ])('is named as the cause, and the level still opens (%#)', (text, encoding, cause) => {
    const { levels, warnings } = read(text, encoding);
    expect([levels[0].cells.length, warnings]).toEqual([3, [expect.stringMatching(cause)]]);
  });

  test('reads rightly, with no warning, once it is saved as the message says', () => {
    const mended = [read(`\ufeff${csv}`, 'utf8'), read(`\ufeff${set}`, 'utf8'), read(set)];
    expect(mended.map(({ levels: [level] }) => level.author ?? level.title)).toEqual([
      'Château',
      'José',
      'José',
    ]);
    expect(mended.flatMap(({ warnings = [] }) => warnings)).toEqual([]);
  });
});

describe("LBreakout's format", () => {
  test('a line means what its place says', () => {
    expect(read(TWO)).toMatchObject({ title: 'Mine', rules: { name: 'lbreakout' } });
    expect(read(TWO).levels).toEqual([
      {
        title: 'Level: <b>',
        author: 'Zoë',
        columns: 14,
        cells: [
          { column: 0, row: 0, brick: 'armour', drop: 'wide' },
          { column: 1, row: 0, brick: 'slate-1' },
          { column: 2, row: 0, drop: 'energy' },
          { column: 3, row: 0, brick: 'dynamite' },
          { column: 3, row: 1, brick: 'green' },
        ],
      },
      { title: '2', columns: 14, cells: [{ column: 0, row: 0, brick: 'bedrock' }] },
    ]);
  });

  test.each([
    ['no version', TWO.replace(/^.*\n/, '')],
    ['CRLF', TWO.replaceAll('\n', '\r\n')],
    ['CR', TWO.replaceAll('\n', '\r')],
    ['blank lines round its levels', `\n${TWO.replace('\nLevel:\n\n', '\n\nLevel:\n\n')}\n\n`],
    ['no last line end', TWO.trimEnd()],
    ['a fifteenth column', TWO.replace(/^.{14}$/gm, '$&d')],
    ['a byte order mark', `\ufeff${TWO}`, 'utf8'],
    ['UTF-16', `\ufeff${TWO}`, 'utf16le'],
  ])('with %s it reads the same', (_, text, encoding) => {
    expect(read(text, encoding).levels).toEqual(read(TWO).levels);
  });

  test.each([
    [TWO.slice(0, -40), /line 8\d: a row needs 14 characters/],
    [TWO.slice(0, -30), /line 82: the file ends in the middle of level 2/],
    [`${FIRST}oops\n${FIRST}`, /line 42: "Level:" should be here, not "oops"/],
    [FIRST + FIRST.replace('Bonus:', 'Bonos:'), /line 64: "Bonus:" should be here/],
  ])('a damaged set names its line, and the level before it is offered (%#)', (text, message) => {
    expect(() => read(text)).toThrow(message);
    const { set, damage } = sets.salvageLevelFile({
      name: 'Mine',
      bytes: Buffer.from(text, 'latin1'),
    });
    expect([set.levels.length, damage]).toEqual([1, expect.stringMatching(message)]);
  });

  test('an unknown character is empty, with a warning', () => {
    const { levels, warnings } = read(lbreakoutLevel('', '', ['d%']));
    expect([levels[0].cells.length, warnings]).toEqual([
      1,
      ['dir/Mine, line 5: unknown character "%", taken as empty'],
    ]);
  });
});

const anySet = fc.constantFrom(...sets.RULE_SETS).chain((rules) => {
  const words = fc
    .stringMatching(/^[a-z"<é][a-z ",;:<>é]{0,12}[a-z">]$/)
    .map((text) => text.replace(/ +/g, ' '));
  const stroke = fc.record({
    place: fc.record({ column: fc.nat(rules.grid.columns - 1), row: fc.nat(rules.grid.rows - 1) }),
    brick: fc.constantFrom(undefined, ...Object.keys(rules.bricks)),
    drop: fc.constantFrom(undefined, ...Object.keys(rules.powerUps)),
  });
  const level = fc
    .record(
      {
        title: words,
        author: words,
        note: words,
        par: fc.integer({ min: 1, max: 3600 }),
        strokes: fc.array(stroke),
      },
      { requiredKeys: ['title', 'strokes'], noNullPrototype: true },
    )
    .map(({ strokes, ...about }) =>
      strokes.reduce((level, { place, ...brush }) => sets.paint(level, [place], brush), {
        ...sets.emptyLevel(rules, ''),
        ...about,
      }),
    );
  return fc.record(
    {
      title: words,
      rules: fc.constant(rules),
      levels: fc.array(level, { minLength: 1, maxLength: 3 }),
    },
    { noNullPrototype: true },
  );
});

test('whatever the editor can make is written and read back the same, as a file or a link', () => {
  fc.assert(
    fc.property(anySet, fc.boolean(), (set, isAligned) => {
      expect(reread(set, isAligned)).toEqual(set);
      const bytes = sets.fromLevelLink(sets.toLevelLink(set));
      expect(sets.readLevelFile({ name: '', bytes }).levels).toEqual(set.levels);
    }),
  );
});

test('author and world hold for the levels after them, or under a level line for that one', () => {
  const { levels } = read(
    'rules: campaign\nAuthor: Al\nlevel: a\nworld: Reef\npar: 1:30\nr+WIDE\nworld: Castle\nlevel: b\n. .+life',
  );
  expect(levels).toMatchObject([
    { author: 'Al', world: 'Reef', par: 90, cells: [{ brick: 'red', drop: 'wide' }] },
    { author: 'Al', world: 'Castle', cells: [{ column: 1, drop: 'life' }] },
  ]);
  expect(() => read('rules: campaign\nR R\nR+wid')).toThrow(
    /line 3: unknown token "R\+wid".*power-ups freeze/,
  );
});

describe('links', () => {
  const VERSION_1 = 'AcOh3y2zqLgEbklU_uHVXEHwkNFTiOACAHid';

  test('version 1 opens, however mail has wrapped it', () => {
    const bytes = sets.fromLevelLink(`${VERSION_1.slice(0, 9)}%20${VERSION_1.slice(9)}).`);
    expect(Buffer.from(bytes).toString()).toBe(
      'rules: campaign\nlevel: First\nauthor: Zoë\nR+scatter . X\n',
    );
  });

  test('one that is cut off or altered says so', () => {
    for (let length = 0; length < VERSION_1.length; length++) {
      expect(() => sets.fromLevelLink(VERSION_1.slice(0, length))).toThrow('cut off');
      expect(() =>
        sets.fromLevelLink(
          `${VERSION_1.slice(0, length)}${VERSION_1[length] === 'g' ? 'A' : 'g'}${VERSION_1.slice(length + 1)}`,
        ),
      ).toThrow('altered');
    }
    expect(() => sets.fromLevelLink('A'.repeat(30_001))).toThrow('over the limit');
  });
});
