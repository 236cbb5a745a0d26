// A replay file's outside: what it is, its version, its length and its checksum, round a deflated
// body. docs/replays.md describes the format.
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { deflateSync, Inflate } from 'fflate/browser';
import { NewerError } from '../../contract/schemas.js';
import { MAGIC } from './signature.js';

const VERSION = 1;
export const MOST_MEGABYTES = 16;
export const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;

const AT = { version: 8, length: 9, checksum: 13, body: 21 };
/** Deflate can grow a thousandfold, so this much at a time keeps a bomb under 5 MB a step. */
const CHUNK_BYTES = 4096;
/**
 * Twice deflate's longest stored block. Past a stream's end, fflate yields nothing and copies all
 * that it has been given at each step, which takes quadratic time.
 */
const MOST_IDLE_BYTES = 128 * 1024;

export function seal(body: Uint8Array): Uint8Array<ArrayBuffer> {
  if (body.length > MOST_BYTES)
    throw new Error(`the replay is over the limit of ${MOST_MEGABYTES} MB`);
  const packed = deflateSync(body, { level: 6 });
  const file = new Uint8Array(AT.body + packed.length);
  file.set(MAGIC);
  file[AT.version] = VERSION;
  new DataView(file.buffer).setUint32(AT.length, packed.length, true);
  file.set(checksumOf(packed), AT.checksum);
  file.set(packed, AT.body);
  return file;
}

/** Throws one line that says whether the file is foreign, newer, cut off, altered or too big. */
export function unseal(file: Uint8Array): Uint8Array {
  if (file.length === 0) throw new Error('it is empty');
  if (file.subarray(0, MAGIC.length).some((byte, index) => byte !== MAGIC[index])) {
    throw new Error('it is not a Carom replay');
  }
  const version = file[AT.version] ?? VERSION;
  if (version > VERSION) throw new NewerError(`format ${version}; this one reads ${VERSION}`);
  if (file.length < AT.body) throw new Error('it is cut off');
  const length = AT.body + new DataView(file.buffer, file.byteOffset).getUint32(AT.length, true);
  const packed = file.subarray(AT.body);
  const isIntact = checksumOf(packed).every((byte, index) => byte === file[AT.checksum + index]);
  if (!isIntact && file.length < length)
    throw new Error(`it is cut off, after ${file.length} of its ${length} bytes`);
  if (!isIntact || file.length !== length || version !== VERSION)
    throw altered('its checksum does not match');
  return inflate(packed);
}

export function altered(sign: string): Error {
  return new Error(`it has been altered or damaged (${sign})`);
}

function checksumOf(packed: Uint8Array): Uint8Array {
  return sha256(packed).subarray(0, AT.body - AT.checksum);
}

function inflate(packed: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [];
  let size = 0;
  let idleBytes = 0;
  const stream = new Inflate((part) => {
    size += part.length;
    idleBytes = part.length > 0 ? 0 : idleBytes + CHUNK_BYTES;
    if (size <= MOST_BYTES) parts.push(part);
  });
  try {
    for (let at = 0; at < packed.length && size <= MOST_BYTES; at += CHUNK_BYTES) {
      stream.push(packed.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= packed.length);
      if (idleBytes > MOST_IDLE_BYTES) throw new RangeError('the stream has stalled');
    }
  } catch {
    throw altered('it does not unpack');
  }
  if (size > MOST_BYTES) throw new Error(`it unpacks past the limit of ${MOST_MEGABYTES} MB`);
  return concatBytes(...parts);
}
