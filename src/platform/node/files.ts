import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { TextFile } from '../../contract/loading.js';
import { naming } from './errors.js';

const MOST_TEXT_MEGABYTES = 4;

export function readStart(name: string, bytes: number): Promise<Uint8Array> {
  return buffer(createReadStream(name, { end: bytes - 1 }));
}

export async function readBytes(name: string, mostMegabytes: number): Promise<Uint8Array> {
  const most = mostMegabytes * 2 ** 20;
  // Reading one byte past the limit finds a file that is too big, even an endless one.
  const bytes = await readStart(name, most + 1);
  if (bytes.length > most) throw new Error(`the file is over the limit of ${mostMegabytes} MB`);
  return bytes;
}

export function readTextFile(name: string): Promise<TextFile> {
  return naming(name, async () => ({
    name,
    text: legacyHookDecode(await readBytes(name, MOST_TEXT_MEGABYTES), 'utf-8'),
  }));
}
