// A keyboard's keys, under the names that games know them by.
import type { Controls } from './controls.js';

/** `Shift+` goes before a key only where the game has a use for that. */
export function gameKeyOf(controls: Controls, code: string, hasShift: boolean): string {
  if (code === 'NumpadEnter') return 'Enter';
  return hasShift && controls.uses(`Shift+${code}`) ? `Shift+${code}` : code;
}

/** Shift may have come or gone since the key went down. */
export function releaseKey(controls: Controls, code: string, timeMs: number): void {
  for (const hasShift of [false, true])
    controls.key(gameKeyOf(controls, code, hasShift), false, timeMs);
}
