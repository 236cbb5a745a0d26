import { createHash } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeReplay, encodeReplay } from '../../../src/session/replay/format.js';
import { fromLinkText, toLinkText } from '../../../src/session/replay/link.js';
import { playableOf } from '../../../src/session/replay/replay.js';
import { recordBots } from './recorded.js';

const { playable, replay } = await recordBots('bricks', 'pibreaker', 12);
const file = encodeReplay(replay);
const plain = ({ name, setup, seed, ticks, result, checkpoints, tracks }) => ({
  ...{ name, setup, seed, ticks, result, checkpoints },
  tracks: tracks.map((track) => [track.name, [...track.ticks], [...track.values]]),
});

/** A file made from docs/replays.md alone, with Node's own deflate and SHA-256. */
function fileOf(body: Buffer) {
  const packed = deflateRawSync(body);
  const length = Buffer.alloc(4);
  length.writeUInt32LE(packed.length);
  const checksum = createHash('sha256').update(packed).digest().subarray(0, 8);
  return Buffer.concat([Buffer.from('CAROMREP\x01'), length, checksum, packed]);
}

function fileWith(changes: object, inputs: number[] = []) {
  const result = { outcome: 'unfinished', ticks: 500, score: 0, hash: '0'.repeat(16) };
  const header = {
    name: 'a/b',
    setup: {},
    seed: 1,
    result,
    checkpoints: [],
    channels: [],
    ...changes,
  };
  return fileOf(Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), Buffer.from(inputs)]));
}

test('a replay comes back whole from a file and from a link', () => {
  expect(plain(decodeReplay(file))).toEqual(plain(replay));
  expect(fromLinkText(toLinkText(file))).toEqual(file);
});

test('the format is as documented, in both directions', () => {
  const changes = { channels: [{ name: 'move', changes: 2 }] };
  // Ticks 3 and 203; values −100 and 0.
  const { tracks } = decodeReplay(fileWith(changes, [6, 0x90, 3, 0xc7, 1, 0xc8, 1]));
  expect([[...tracks[0].ticks], [...tracks[0].values]]).toEqual([
    [3, 203],
    [-100, 0],
  ]);
  const [header] = inflateRawSync(file.subarray(21)).toString().split('\n');
  expect(JSON.parse(header)).toMatchObject({
    name: 'bricks/pibreaker',
    seed: 3,
    result: replay.result,
  });
});

test('any 32-bit inputs survive', () => {
  fc.assert(
    fc.property(fc.array(fc.integer(), { maxLength: 50 }), (values) => {
      const tracks = [{ name: 'any', ticks: values.map((_, index) => 7 * index), values }];
      expect([...decodeReplay(encodeReplay({ ...replay, tracks })).tracks[0].values]).toEqual(
        values,
      );
    }),
  );
});

describe('a bad file is refused with its cause', () => {
  test('cut off, wherever it is cut, as a file or a link', () => {
    for (let length = 1; length < file.length; length++) {
      expect(() => decodeReplay(file.subarray(0, length))).toThrow('it is cut off');
    }
    const text = toLinkText(file);
    for (let length = 4; length < text.length; length++) {
      expect(() => decodeReplay(fromLinkText(text.slice(0, length)))).toThrow('it is cut off');
    }
  });

  test('altered, whichever byte is', () => {
    for (let at = 9; at < file.length; at++) {
      expect(() => decodeReplay(file.with(at, file[at] ^ 16))).toThrow('it has been altered');
    }
    expect(() => decodeReplay(Buffer.concat([file, Buffer.from('\n')]))).toThrow(
      'it has been altered',
    );
  });

  const hours = { outcome: 'won', ticks: 6 * 3600 * 120 + 1, score: 0, hash: '0'.repeat(16) };
  const one = { channels: [{ name: 'a', changes: 1 }] };
  test.each([
    ['it is empty', new Uint8Array()],
    ['it is not a Carom replay', Buffer.from('\x89PNG\r\n\x1a\n')],
    ['made by a newer Carom (format 2', file.with(8, 2)],
    ['unpacks past the limit of 16 MB', fileOf(Buffer.alloc(300e6))],
    ["over a replay's limit of 4 MB", fileWith({ setup: 'x'.repeat(5e6) })],
    ['runs past the limit of 6 hours', fileWith({ result: hours })],
    ['too intricate', fileOf(Buffer.from(`${'['.repeat(1e6)}\n`))],
    ['its header cannot be read', fileWith({ seed: -1 })],
    ['checkpoints are missing', fileWith({ result: { ...hours, ticks: 600 } })],
    ['inputs are missing', fileWith({ channels: [{ name: 'a', changes: 1e15 }] })],
    ['an input cannot be read', fileWith(one, [0x80])],
    ['inputs are out of order', fileWith(one, [1, 0])],
    ['bytes to spare', fileWith(one, [0, 0, 0])],
  ])('%s', (cause, bytes) => {
    expect(() => decodeReplay(bytes)).toThrow(cause);
  });

  test('rules and levels are checked like any other set-up', () => {
    const setup = structuredClone(replay.setup);
    setup.rules.serve.vx = 1e9;
    expect(() =>
      playableOf(playable.game, decodeReplay(encodeReplay({ ...replay, setup }))),
    ).toThrow('rules.serve.vx');
  });
});

test('a link still opens after a mail program has wrapped it and ended a sentence with it', () => {
  expect(fromLinkText(`${toLinkText(file).replace(/.{70}/g, '$&%0D%0A%20')}.`)).toEqual(file);
  expect(() => fromLinkText('abc$')).toThrow('altered');
  expect(() => fromLinkText('a'.repeat(500_001))).toThrow('over the limit');
});
