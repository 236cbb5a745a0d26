// Records as JSON, in which bytes are `{ base64 }`.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import * as v from 'valibot';

const bytesSchema = v.strictObject({ base64: v.string() });

export function toJson(value: unknown): string {
  return JSON.stringify(value, replace);
}

export function fromJson(text: string): unknown {
  return JSON.parse(text, revive);
}

function replace(this: Record<string, unknown>, key: string, value: unknown): unknown {
  // By now, a Buffer's `toJSON` has made `value` a list of numbers.
  const own = this[key];
  return own instanceof Uint8Array ? { base64: toBase64(new Uint8Array(own)) } : value;
}

function revive(_: string, value: unknown): unknown {
  // JSON can say 1e999, but cannot write it back.
  if (value === Infinity || value === -Infinity) throw new RangeError('a number is infinite');
  return typeof value === 'object' && v.is(bytesSchema, value) ? fromBase64(value.base64) : value;
}
