// The inputs of the round under way, which a room keeps for those who come late or come back.
import { SIDES, otherSide } from '../contract/seats.js';
import { encodePacket, packTicks, type Changes, type Header } from './packets.js';
import { MOST_AHEAD_TICKS, MOST_MATCH_TICKS } from './protocol.js';

/** For each seat. Two hours of a mouse that never rests take three quarters of it. */
const MOST_BYTES = 4.5 * 2 ** 20;

export interface RoundLog {
  readonly ticks: [number, number];
  /** Whether the round has reached its limit of time or size. */
  readonly isFull: boolean;
  /** Throws unless the packet follows on from its seat's last, and keeps to the present. */
  append(packet: Header & { ticks: Changes[] }): void;
  packets(): Uint8Array[];
}

export function createRoundLog(round: number): RoundLog {
  const ticks: [number, number] = [0, 0];
  const newStore = (): { bytes: Uint8Array; length: number } => ({
    bytes: new Uint8Array(0),
    length: 0,
  });
  const stores = [newStore(), newStore()] as const;
  return {
    ticks,
    get isFull() {
      return ticks[0] >= MOST_MATCH_TICKS || stores.some(({ length }) => length >= MOST_BYTES);
    },
    append(packet) {
      const { seat, from } = packet;
      const end = from + packet.ticks.length;
      if (from !== ticks[seat] || end > ticks[otherSide(seat)] + MOST_AHEAD_TICKS)
        throw new RangeError('the inputs are out of step');
      const [store, added] = [stores[seat], packTicks(packet.ticks)];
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
      SIDES.map((seat) =>
        encodePacket(
          { seat, round, from: 0, lead: 0 },
          stores[seat].bytes.subarray(0, stores[seat].length),
        ),
      ),
  };
}
