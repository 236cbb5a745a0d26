// Whole numbers as bytes, the small ones in the fewest: 0, −1, 1, −2… are the varints 0, 1, 2, 3…
import { decodeUint8Array, encodeUint8Array, encodingLength } from 'uint8-varint';

const MOST_BYTES_EACH = 5;
/** This bit is set in every byte of a number but its last. */
const GOES_ON = 0x80;

export function packNumbers(numbers: readonly number[]): Uint8Array {
  const bytes = new Uint8Array(MOST_BYTES_EACH * numbers.length);
  let at = 0;
  for (const number of numbers) {
    const zigzag = number < 0 ? -2 * number - 1 : 2 * number;
    encodeUint8Array(zigzag, bytes, at);
    at += encodingLength(zigzag);
  }
  return bytes.subarray(0, at);
}

export interface NumberReader {
  readonly bytesLeft: number;
  /** Throws if the bytes end first, or the number takes more of them than it needs. */
  next(): number;
}

export function readNumbers(bytes: Uint8Array): NumberReader {
  let at = 0;
  return {
    get bytesLeft() {
      return bytes.length - at;
    },
    next() {
      if (at >= bytes.length) throw new RangeError('a number is missing');
      const zigzag = decodeUint8Array(bytes, at);
      at += encodingLength(zigzag);
      if ((bytes[at - 1] ?? 0) >= GOES_ON) throw new RangeError('a number is padded');
      return zigzag % 2 === 0 ? zigzag / 2 : -(zigzag + 1) / 2;
    },
  };
}
