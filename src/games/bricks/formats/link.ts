// One level as text for a link: a version, its level file deflated, and a check.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import crc16 from 'crc/calculators/crc16ccitt';
import { deflateSync, inflateSync, strToU8 } from 'fflate/browser';
import { cleanLink } from '../../../contract/links.js';
import { NewerError } from '../../../contract/schemas.js';
import type { LevelSet } from './level-set.js';
import { writeLevelFile } from './write.js';

const VERSION = 1;
const DAMAGED = 'it is cut off, or has been altered';
const LONGEST_LINK = 30_000;
const MOST_BYTES = 400_000;
/** What most levels say, which a link then need not. It is part of version 1, and never changes. */
const dictionary = strToU8(
  'par: note: world: Meadow Castle Volcano Reef Midnight Nebula\nrules: pibreaker classic co-op ' +
    '+reset +jinx +weak +ghost +chaos +dark +frozen +time +magnet +explosive +joker +spike +heavy ' +
    '+shooter +freeze +multiplier +large +scatter +gold +narrow +fast +slow +floor +sticky +gun +life ' +
    '+wide +energy +ball +random +points-10000 +points-5000 +points-2000 +points-1000 +points-500 ' +
    '+points-200 \nauthor: rules: campaign\nlevel: rules: lbreakout\nlevel: \n. . . . . . . . ',
);

export function toLevelLink(set: LevelSet): string {
  const file = strToU8(writeLevelFile({ ...set, title: '' }, false));
  const body = Uint8Array.of(VERSION, ...deflateSync(file, { level: 9, dictionary }));
  const check = crc16(body);
  const text = toBase64url(Uint8Array.of(...body, check >> 8, check));
  if (text.length > LONGEST_LINK || file.length >= MOST_BYTES)
    throw new Error('it is too big for a link; download it as a file');
  return text;
}

/** Gives a level file. */
export function fromLevelLink(text: string): Uint8Array {
  if (text.length > LONGEST_LINK)
    throw new Error(`it is over the limit of ${LONGEST_LINK} characters`);
  const bytes = orDamaged(() => fromBase64url(cleanLink(text)));
  if (bytes.length < 4 || crc16(bytes) !== 0) throw new Error(DAMAGED);
  if (bytes[0] !== VERSION) throw new NewerError(`format ${bytes[0]}; this one reads ${VERSION}`);
  const out = new Uint8Array(MOST_BYTES);
  const file = orDamaged(() => inflateSync(bytes.subarray(1, -2), { dictionary, out }));
  if (file.length >= MOST_BYTES) throw new Error('it unpacks to more than any level');
  return file;
}

function orDamaged(decode: () => Uint8Array): Uint8Array {
  try {
    return decode();
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
}
