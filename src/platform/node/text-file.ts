import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { TextFile } from '../../contract/loading.js';
import { describeError } from './errors.js';

const MOST_MEGABYTES = 4;
const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;

export async function readTextFile(name: string): Promise<TextFile> {
  // Reading one byte past the limit finds a file that is too big, even an endless one.
  const bytes = await buffer(createReadStream(name, { end: MOST_BYTES })).catch(
    (error: unknown) => {
      throw new Error(`${name}: ${describeError(error)}`, { cause: error });
    },
  );
  if (bytes.length > MOST_BYTES) {
    throw new Error(`${name}: the file is over the limit of ${MOST_MEGABYTES} MB`);
  }
  return { name, text: legacyHookDecode(bytes, 'utf-8') };
}
