// The inputs of a match, which a room keeps for those who come late or come back.
import { encodePacket, leadOf, packTicks, type Packet } from './packets.js';
import { MOST_AHEAD_TICKS, MOST_MATCH_TICKS } from './protocol.js';

/** For each seat. Two hours of a mouse that never rests take three quarters of it. */
const MOST_BYTES = 4.5 * 2 ** 20;

export interface InputLog {
  /** How many it has of each seat's. */
  readonly ticks: number[];
  /** The memory that it takes. */
  readonly bytes: number;
  /** Whether the match has reached its limit of time or size. */
  readonly isFull: boolean;
  /** Throws unless the packet follows on from its seat's last, and keeps to the present. */
  append(packet: Packet): void;
  packets(): Uint8Array[];
}

export function createInputLog(match: number, seatCount: number): InputLog {
  const stores = Array.from({ length: seatCount }, () => ({ bytes: new Uint8Array(0), length: 0 }));
  const ticks = stores.map(() => 0);
  return {
    ticks,
    get bytes() {
      return stores.reduce((sum, { bytes }) => sum + bytes.length, 0);
    },
    get isFull() {
      const isTooLarge = stores.some(({ length }) => length >= MOST_BYTES);
      return isTooLarge || Math.max(...ticks) >= MOST_MATCH_TICKS;
    },
    append(packet) {
      const { seat, from } = packet;
      const [store, added] = [stores[seat], packTicks(packet.ticks)];
      const end = from + packet.ticks.length;
      if (!store || from !== ticks[seat] || leadOf(seat, ticks.with(seat, end)) > MOST_AHEAD_TICKS)
        throw new RangeError('the inputs are out of step');
      if (store.length + added.length > store.bytes.length) {
        const larger = new Uint8Array(Math.ceil(1.5 * (store.length + added.length)));
        larger.set(store.bytes);
        store.bytes = larger;
      }
      store.bytes.set(added, store.length);
      store.length += added.length;
      ticks[seat] = end;
    },
    packets: () =>
      stores.map(({ bytes, length }, seat) =>
        encodePacket({ seat, match, from: 0, lead: 0 }, bytes.subarray(0, length)),
      ),
  };
}
