// A replay as text for a link: its file, in URL-safe base 64.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { cleanLink } from '../../contract/links.js';
import { altered } from './envelope.js';

/** Browsers refuse an address of a few times this. */
const LONGEST_LINK = 500_000;

export function toLinkText(file: Uint8Array<ArrayBuffer>): string {
  const text = toBase64url(file);
  if (text.length > LONGEST_LINK) throw new Error('it is too long for a link; save it as a file');
  return text;
}

export function fromLinkText(text: string): Uint8Array {
  if (text.length > LONGEST_LINK)
    throw new Error(`it is over the limit of ${LONGEST_LINK} characters`);
  const digits = cleanLink(text);
  if (/[^\w-]/.test(digits)) throw altered('it has a character that no link has');
  try {
    return fromBase64url(digits);
  } catch {
    // Its last group is not whole. What comes before will show where it was cut.
    return fromBase64url(digits.slice(0, digits.length - (digits.length % 4)));
  }
}
