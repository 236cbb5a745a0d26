// The frames that Carom's sketch speaks. docs/arduino.md describes them.
import crc16 from 'crc/calculators/crc16ccitt';

export const PROTOCOL_VERSION = 1;

const SYNC = 0xa5;
const HEADER_BYTES = 3;
const CHECK_BYTES = 2;

const FRAMES = {
  hello: { type: 0x48, length: 0 },
  picture: { type: 0x50, length: 8 },
  greeting: { type: 0x47, length: 1 },
  report: { type: 0x52, length: 6 },
};

export type FrameKind = keyof typeof FRAMES;

export interface Frame {
  kind: 'greeting' | 'report';
  payload: DataView;
}

export function encodeFrame(kind: FrameKind, payload: readonly number[] = []): Uint8Array {
  const checked = Uint8Array.of(SYNC, FRAMES[kind].type, payload.length, ...payload);
  const check = crc16(checked);
  return Uint8Array.of(...checked, check >> 8, check);
}

/** Gives a function that takes an Arduino's bytes as they come, and finds the whole frames. */
export function createFrameReader(): (bytes: Uint8Array) => Frame[] {
  let rest = new Uint8Array(0);
  return (bytes) => {
    const all = new Uint8Array(rest.length + bytes.length);
    all.set(rest);
    all.set(bytes, rest.length);
    const frames: Frame[] = [];
    let at = 0;
    while (at + HEADER_BYTES <= all.length) {
      const kind = kindAt(all, at);
      const length = kind ? FRAMES[kind].length : 0;
      const end = at + HEADER_BYTES + length + CHECK_BYTES;
      if (kind && end > all.length) break;
      // A frame that ends in its own check comes to 0. One that fails may hide the next's start.
      if (kind && crc16(all.subarray(at, end)) === 0) {
        frames.push({ kind, payload: new DataView(all.buffer, at + HEADER_BYTES, length) });
        at = end;
      } else at++;
    }
    rest = all.slice(at);
    return frames;
  };
}

function kindAt(bytes: Uint8Array, at: number): Frame['kind'] | undefined {
  if (bytes[at] !== SYNC) return undefined;
  return (['report', 'greeting'] as const).find(
    (kind) => bytes[at + 1] === FRAMES[kind].type && bytes[at + 2] === FRAMES[kind].length,
  );
}
