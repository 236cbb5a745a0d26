// One seat's inputs for a run of ticks, as varints: seat, match, first tick, lead, and then for
// each tick the number of channels that changed, with the index and new value of each.
import { concatBytes } from '@noble/hashes/utils.js';
import { MOST_SEATS } from '../contract/seats.js';
import { packNumbers, readNumbers } from '../session/varints.js';

const MOST_CHANNELS = 16;
export const MOST_VALUE = 1_000_000;

export interface Header {
  seat: number;
  match: number;
  from: number;
  /** How many ticks the sender has been running ahead of the slowest of the others. */
  lead: number;
}

/** Index, value, index, value… */
export type Changes = readonly number[];
export type Packet = Header & { ticks: Changes[] };

/** How far a seat is ahead of the slowest of the others, given how many ticks each has played. */
export function leadOf(seat: number, ticks: readonly number[]): number {
  const others = ticks.toSpliced(seat, 1);
  return others.length > 0 ? (ticks[seat] ?? 0) - Math.min(...others) : 0;
}

export function packTicks(ticks: readonly Changes[]): Uint8Array {
  return packNumbers(ticks.flatMap((changes) => [changes.length / 2, ...changes]));
}

export function encodePacket({ seat, match, from, lead }: Header, ticks: Uint8Array): Uint8Array {
  return concatBytes(packNumbers([seat, match, from, lead]), ticks);
}

/** Throws if it is not whole, or has a number out of range. */
export function decodePacket(bytes: Uint8Array): Packet {
  const numbers = readNumbers(bytes);
  function next(least: number, most: number): number {
    const number = numbers.next();
    if (!(number >= least && number <= most)) throw new RangeError(`${number} is out of range`);
    return number;
  }
  const seat = next(0, MOST_SEATS - 1);
  const [match, from, lead] = [next(0, MOST_VALUE), next(0, MOST_VALUE), next(-999, 999)];
  const ticks: Changes[] = [];
  while (numbers.bytesLeft > 0) {
    const changes: number[] = [];
    for (let left = next(0, MOST_CHANNELS); left > 0; left--)
      changes.push(next(0, MOST_CHANNELS - 1), next(-MOST_VALUE, MOST_VALUE));
    ticks.push(changes);
  }
  return { seat, match, from, lead, ticks };
}
