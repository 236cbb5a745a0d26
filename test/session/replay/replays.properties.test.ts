import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unseal } from '../../../src/session/replay/envelope.js';
import { createHistory } from '../../../src/session/history.js';
import { decodeReplay, encodeReplay } from '../../../src/session/replay/format.js';
import { fromLinkText, toLinkText } from '../../../src/session/replay/link.js';
import { playableOf } from '../../../src/session/replay/replay.js';
import { packNumbers } from '../../../src/session/varints.js';
import { loadBase } from '../../catalogue.js';
import { jsonMutation, mutatedBytes, runs, unlessRefused } from '../../mutations.js';

const FOLDER = 'test/replays/golden';
const PLAYED_TICKS = 360;
const FILES = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.carom'))
  .map((name) => readFileSync(`${FOLDER}/${name}`));
const BODIES = FILES.map(unseal);
const GOLDEN = await Promise.all(
  FILES.map(decodeReplay).map(async (replay) => {
    const [game, rules] = replay.name.split('/');
    return { replay, game: (await loadBase(game, rules)).game };
  }),
);
const anyGolden = fc.noBias(fc.nat(GOLDEN.length - 1));

function sealPacked(packed: Uint8Array) {
  const length = Buffer.alloc(4);
  length.writeUInt32LE(packed.length);
  const checksum = createHash('sha256').update(packed).digest().subarray(0, 8);
  return Buffer.concat([Buffer.from('CAROMREP\x01'), length, checksum, packed]);
}

const sealed = (...parts: (string | Uint8Array)[]) =>
  sealPacked(deflateRawSync(Buffer.concat(parts.map((part) => Buffer.from(part)))));

function withHeader(index: number, mutate) {
  const body = Buffer.from(BODIES[index]);
  const end = body.indexOf('\n');
  return sealed(
    JSON.stringify(mutate(JSON.parse(body.toString('utf8', 0, end)))) ?? '',
    body.subarray(end),
  );
}

const headerWith = (setup: string, channels = '', score = '0') =>
  `{"name":"a/b","setup":${setup},"seed":1,"checkpoints":[],"channels":[${channels}],` +
  `"result":{"outcome":"won","ticks":9,"score":${score},"hash":"${'0'.repeat(16)}"}}\n`;

test.each([
  ['file', mutatedBytes(FILES)],
  ['deflate stream', mutatedBytes(FILES.map((file) => file.subarray(21))).map(sealPacked)],
  ['body', mutatedBytes(BODIES, ['[', '{', '"', '\\', '\n', 'e999']).map((body) => sealed(body))],
  ['header', fc.tuple(anyGolden, jsonMutation).map((both) => withHeader(...both))],
])('a mutated %s is refused, or survives being saved again', (_, files) => {
  fc.assert(
    fc.property(files, (file) => {
      const replay = unlessRefused(() => decodeReplay(file));
      if (!replay) return;
      const again = decodeReplay(encodeReplay(replay));
      expect(JSON.stringify(again) === JSON.stringify(replay)).toBe(true);
    }),
    runs(0.5),
  );
});

test('a mutated link is refused, or gives the replay that it was made of', () => {
  const link = Buffer.from(toLinkText(new Uint8Array(FILES[0])));
  fc.assert(
    fc.property(mutatedBytes([link], ['%20', '=', '.', 'A', ' ']), (text) => {
      const replay = unlessRefused(() => decodeReplay(fromLinkText(text.toString())));
      if (replay) expect(replay).toEqual(GOLDEN[0].replay);
    }),
  );
});

function expectPlayableOrRefused(game, mutated) {
  const replay = unlessRefused(() => decodeReplay(encodeReplay(mutated)));
  const playable = replay && unlessRefused(() => playableOf(game, replay));
  if (!playable) return;
  const cursor = createHistory(playable, replay).newCursor();
  cursor.seek(Math.min(PLAYED_TICKS, replay.ticks));
  const numbers = [...game.status(cursor.state).scores, ...game.fingerprint(cursor.state)];
  expect(numbers.filter(Number.isNaN)).toEqual([]);
}

test('a mutated set-up is refused, or plays', () => {
  fc.assert(
    fc.property(anyGolden, jsonMutation, (index, mutate) => {
      const { game, replay } = GOLDEN[index];
      expectPlayableOrRefused(game, { ...replay, setup: mutate(replay.setup) });
    }),
    runs(0.5),
  );
});

test('any inputs play', () => {
  const values = fc.array(fc.oneof(fc.integer(), fc.integer({ min: -2, max: 2 })));
  fc.assert(
    fc.property(anyGolden, fc.array(values, { minLength: 1 }), (index, lists) => {
      const { game, replay } = GOLDEN[index];
      // Ten thousand balls are allowed, and slow.
      const channels = game.channels(replay.setup).filter(({ name }) => name !== 'balls');
      const tracks = channels.map(({ name }, channel) => {
        const values = lists[channel % lists.length];
        return { name, values, ticks: values.map((_, change) => 30 * change) };
      });
      expectPlayableOrRefused(game, { ...replay, tracks });
    }),
    runs(0.2),
  );
});

test('megabytes after the end of the deflate stream are refused', () => {
  const file = sealPacked(Buffer.concat([FILES[0].subarray(21), Buffer.alloc(15e6)]));
  expect(() => decodeReplay(file)).toThrow('it does not unpack');
});

test.each([
  ['deep', `${'['.repeat(2e6)}${']'.repeat(2e6)}`],
  ['wide', `[${'{},'.repeat(1.3e6)}{}]`],
])('a header too %s for any game is refused before it is built', (_, setup) => {
  expect(() => void decodeReplay(sealed(headerWith(setup)))).toThrow('too intricate');
});

test('brackets and quotes in a title count for nothing', () => {
  const setup = ['\\', '"['.repeat(1000)];
  expect(decodeReplay(sealed(headerWith(JSON.stringify(setup)))).setup).toEqual(setup);
});

test('a replay that could not be opened is not saved', () => {
  const setup = new Array(300_000).fill([]);
  expect(() => encodeReplay({ ...GOLDEN[0].replay, setup })).toThrow('too intricate');
  expect(() => encodeReplay({ ...GOLDEN[0].replay, seed: 0.5 })).toThrow('cannot hold its seed');
});

test('a refusal is one short line, whatever it quotes from the set-up', () => {
  const { game, replay } = GOLDEN.find(({ replay }) => replay.name === 'bounce/box');
  const setup = { ...replay.setup, shape: 'a\n'.repeat(1e5) };
  expect(() => playableOf(game, { ...replay, setup })).toThrow(/^bad set-up at shape.{1,300}$/);
});

test('an infinite score is refused', () => {
  expect(() => decodeReplay(sealed(headerWith('0', '', '1e999')))).toThrow('header cannot be read');
});

test.each([
  ['past 32 bits', packNumbers([0, 2 ** 32 + 5])],
  ['padded with a byte that would be read twice', Uint8Array.of(0x80, 0)],
])('an input %s is refused', (_, inputs) => {
  const file = sealed(headerWith('0', '{"name":"a","changes":1}'), inputs);
  expect(() => decodeReplay(file)).toThrow('an input cannot be read');
});
