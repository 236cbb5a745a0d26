// One seat's inputs for a run of ticks, as varints: seat, round, first tick, lead, and then for
// each tick the number of channels that changed, with the index and new value of each.
import { concatBytes } from '@noble/hashes/utils.js';
import type { Side } from '../contract/seats.js';
import { packNumbers, readNumbers } from '../session/varints.js';

const MOST_CHANNELS = 16;
export const MOST_VALUE = 1_000_000;

export interface Header {
  seat: Side;
  round: number;
  from: number;
  /** How many ticks the sender has been running ahead of the inputs that it has from the other. */
  lead: number;
}

/** Index, value, index, value… */
export type Changes = readonly number[];

export function packTicks(ticks: readonly Changes[]): Uint8Array {
  return packNumbers(ticks.flatMap((changes) => [changes.length / 2, ...changes]));
}

export function encodePacket({ seat, round, from, lead }: Header, ticks: Uint8Array): Uint8Array {
  return concatBytes(packNumbers([seat, round, from, lead]), ticks);
}

/** Throws if it is not whole, or has a number out of range. */
export function decodePacket(bytes: Uint8Array): Header & { ticks: Changes[] } {
  const numbers = readNumbers(bytes);
  function next(least: number, most: number): number {
    const number = numbers.next();
    if (!(number >= least && number <= most)) throw new RangeError(`${number} is out of range`);
    return number;
  }
  const seat = next(0, 1) === 0 ? 0 : 1;
  const [round, from, lead] = [next(0, MOST_VALUE), next(0, MOST_VALUE), next(-999, 999)];
  const ticks: Changes[] = [];
  while (numbers.bytesLeft > 0) {
    const changes: number[] = [];
    for (let left = next(0, MOST_CHANNELS); left > 0; left--)
      changes.push(next(0, MOST_CHANNELS - 1), next(-MOST_VALUE, MOST_VALUE));
    ticks.push(changes);
  }
  return { seat, round, from, lead, ticks };
}
