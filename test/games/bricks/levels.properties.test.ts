import { readdirSync, readFileSync } from 'node:fs';
import crc16 from 'crc/calculators/crc16ccitt';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lacks } from '../../../scripts/needs.js';
import { parseSetup } from '../../../src/contract/schemas.js';
import { fromLevelLink, toLevelLink } from '../../../src/games/bricks/formats/link.js';
import { readLevelFile } from '../../../src/games/bricks/formats/read.js';
import { writeLevelFile } from '../../../src/games/bricks/formats/write.js';
import { bricks } from '../../../src/games/bricks/level-file-rules.js';
import { readSets } from './debian-sets.js';
import { mutatedBytes, runs, unlessRefused } from '../../mutations.js';

const WORDS = [
  ...['level:', 'Level 2', 'set:', 'rules:', 'author:', 'world:', 'note:', 'par:', 'sep=', ':'],
  ...['Version:', 'Level:', 'Bricks:', 'Bonus:', 'B', 'W', 'S', '.', '1', '+', '+wide', 'é'],
  ...['__proto__', '"', '""', ',', ';', '\t', ' ', '\n', '\r', '\x1b', '\u2028', '\ufeff'],
];
const read = (bytes: Uint8Array | string) =>
  readLevelFile({ name: 'Mine', bytes: Buffer.from(bytes) });
const firstTwoLevels = (bytes: Buffer) =>
  Buffer.from(
    bytes
      .toString('latin1')
      .split(/^(?=level:)/im, 3)
      .join(''),
    'latin1',
  );
const OWN = readdirSync('levels').map((name) => firstTwoLevels(readFileSync(`levels/${name}`)));
const soup = fc.array(fc.constantFrom(...WORDS), { maxLength: 12 }).map((all) => all.join(''));

/** The writer makes control characters spaces, and the reader trims separators from headings. */
const tidy = (text = '') => text.replace(/[\s\p{Cc}]+/gu, ' ').replace(/^[ ,;]+|[ ,;]+$/g, '');
const essence = ({ rules, levels }) => [
  rules.name,
  ...levels.map(({ title, author, world, note, par, columns, cells }, index) =>
    JSON.stringify([
      [title, author, world, note].map(tidy).with(0, tidy(title) || `${index + 1}`),
      [par, columns],
      cells.map(({ column, row, brick, drop }) => [column, row, brick, drop]),
    ]),
  ),
];

function expectSoundOrRefused(readBytes: () => Uint8Array | string) {
  const set = unlessRefused(() => read(readBytes()));
  if (!set) return;
  parseSetup(bricks.setupSchema, { rules: set.rules, levels: set.levels, first: 0, last: 0 });
  expect(essence(read(writeLevelFile(set)))).toEqual(essence(set));
  expect(essence(read(fromLevelLink(toLevelLink(set))))).toEqual(essence(set));
}

function checkFiles(files) {
  fc.assert(
    fc.property(files, (file) => expectSoundOrRefused(() => file)),
    runs(0.5),
  );
}

test.each([
  ['any bytes', fc.uint8Array()],
  ["the formats' words in any order", soup],
  ['any heading', soup.map((text) => `level: ${text}\nB`)],
  ["a mutation of Carom's levels", mutatedBytes(OWN, WORDS)],
])('%s: refused, or a sound set that survives being written and linked', (_, files) =>
  checkFiles(files),
);

test.skipIf(lacks('sets'))(
  "a mutation of LBreakout's sets is refused, or sound in the same way",
  () =>
    checkFiles(
      mutatedBytes(
        readSets().map(({ bytes }) => firstTwoLevels(bytes)),
        WORDS,
      ),
    ),
);

test('a mutated link with a true check is refused, or holds a sound set', () => {
  const bodies = OWN.map((file) =>
    Buffer.from(toLevelLink(read(file)), 'base64url').subarray(0, -2),
  );
  const links = mutatedBytes(bodies).map((body) =>
    Buffer.from([...body, crc16(body) >> 8, crc16(body)]).toString('base64url'),
  );
  fc.assert(
    fc.property(fc.oneof(links, links, fc.string()), (link) =>
      expectSoundOrRefused(() => fromLevelLink(link)),
    ),
  );
});

test('a long run of any one word is refused, or read', () => {
  const word = fc.constantFrom(...WORDS);
  fc.assert(
    fc.property(word, word, word, fc.constantFrom(19_000, 200_000), (start, run, end, length) => {
      const text = `${start}${''.padEnd(length, run)}${end}\n`.repeat(200_000 / length);
      expect(unlessRefused(() => read(text))?.levels.length).not.toBe(0);
    }),
    runs(0.1),
  );
});

test('4 MB of spaces after "Version:" are refused', () => {
  const text = `Version:${' '.repeat(4e6)}`;
  expect(() => read(text)).toThrow('over the limit');
});

test('an LBreakout set with no level is refused', () => {
  expect(() => read('Version: 1.04 Level:\n')).toThrow('there is no level');
});
