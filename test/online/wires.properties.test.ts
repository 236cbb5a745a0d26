// What comes down a serial lead or from the network.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createArduino } from '../../src/arduino/arduino.js';
import { encodeFrame } from '../../src/arduino/frames.js';
import { SKETCH_NAMES } from '../../src/arduino/sketches.js';
import { decodePacket, encodePacket, packTicks } from '../../src/online/packets.js';
import { decodeRoomMessage, encodeMessage, isMessage } from '../../src/online/protocol.js';
import { createRelay } from '../../src/online/relay.js';
import { jsonMutation, mutatedBytes } from '../mutations.js';

test.each(SKETCH_NAMES)('%s: whatever a board sends, knobs stay from 0 to 1', (sketch) => {
  const report = fc.uint8Array({ minLength: 6, maxLength: 6 });
  const frames = [encodeFrame('greeting', [1]), encodeFrame('report', [1, 2, 3, 4, 5, 6])];
  const chunk = fc.oneof(
    fc.uint8Array(),
    fc.constantFrom(...frames),
    mutatedBytes(frames),
    report.map((payload) => encodeFrame('report', [...payload])),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(chunk, fc.nat(300))), fc.boolean(), (chunks, isSwapped) => {
      const board = createArduino();
      const shares = [];
      let nowMs = 0;
      board.listen((event) => event.kind === 'knob' && shares.push(event.share));
      board.plug({ sketch, isSwapped }, () => {}, nowMs);
      for (const [bytes, waitMs] of chunks) board.receive(bytes, (nowMs += waitMs));
      expect(shares.filter((share) => !(share >= 0 && share <= 1))).toEqual([]);
    }),
  );
});

const PACKETS = ([0, 1] as const).map((seat) =>
  encodePacket({ seat, match: 1, from: 0, lead: -3 }, packTicks([[0, 70_000, 1, -1], [], [2, 0]])),
);
const MESSAGES = [
  { kind: 'ready', isReady: true },
  { kind: 'choose', choices: { balls: 3, skin: 'grass' } },
  { kind: 'finished', match: 1, choices: { level: 2 } },
  { kind: 'ping', sentMs: 5, delayMs: 20 },
  { kind: 'check', match: 1, tick: 600, hash: '0'.repeat(16) },
] as const;

test('a packet that is accepted has just the bytes that its meaning is written as', () => {
  fc.assert(
    fc.property(mutatedBytes(PACKETS), (bytes) => {
      let packet;
      try {
        packet = decodePacket(bytes);
      } catch (error) {
        return void expect(error).toBeInstanceOf(RangeError);
      }
      expect([...encodePacket(packet, packTicks(packet.ticks))]).toEqual([...bytes]);
    }),
  );
});

test('a padded number is refused, and not read as two', () => {
  expect(() => decodePacket(Uint8Array.of(0, 2, 0x80, 0))).toThrow('padded');
});

test('whatever members send, a room passes on only what can be read, and refuses only senders', () => {
  const sound = [...PACKETS, ...MESSAGES.map(encodeMessage)];
  const bytes = fc.oneof(
    fc.constantFrom(...sound),
    mutatedBytes(sound, ['"', '[', '{', 'e999', '"__proto__":1,']),
    fc
      .tuple(fc.constantFrom(...MESSAGES), jsonMutation)
      .map(([message, mutate]) => encodeMessage(mutate(message))),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(2), bytes)), (sendings) => {
      const relay = createRelay(
        { name: 'a/b', seatCount: 2, choices: {} },
        { newSeed: () => 1, onLogGrown() {}, after: () => () => {} },
      );
      const heard = [];
      const refused = [];
      const members = ['a', 'b', 'watcher'].map((key) => ({
        key,
        send: (sent) => heard.push(sent),
        refuse: () => refused.push(key),
      }));
      for (const member of members) relay.join(member);
      for (const member of members.slice(0, 2)) relay.receive(member, encodeMessage(MESSAGES[0]));
      for (const [index, sent] of sendings) {
        relay.receive(members[index], sent);
        if (refused.length === 0) continue;
        expect(refused.splice(0)).toEqual([members[index].key]);
        relay.join(members[index]);
      }
      const read = (sent) => (isMessage(sent) ? decodeRoomMessage(sent) : decodePacket(sent));
      expect(() => heard.forEach(read)).not.toThrow();
    }),
  );
});
