// A room's code: 40 bits, in signs that cannot be taken for one another.

export const CODE_SIGNS = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';
export const CODE_LENGTH = 8;

export function showCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
}

/** From a code as people type or paste it, or a whole link. */
export function readCode(text: string): string | undefined {
  const typed = /[^/]*(?=\/*$)/.exec(text.trim().slice(-100))?.[0] ?? '';
  const signs = [...typed.replace(/%20|[\p{P}\s]/gu, '').toUpperCase()];
  const isCode = signs.length === CODE_LENGTH && signs.every((sign) => CODE_SIGNS.includes(sign));
  return isCode ? signs.join('') : undefined;
}
