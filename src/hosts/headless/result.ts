import { TICKS_PER_SECOND } from '../../contract/game.js';
import { printJson, printLine } from '../../platform/node/terminal.js';
import type { Result } from '../../session/recording.js';

export function printResult(
  { outcome, ticks, score, hash }: Result,
  json: boolean | undefined,
): void {
  const seconds = (ticks / TICKS_PER_SECOND).toFixed(1);
  if (json) printJson({ outcome, ticks, score, hash });
  else printLine(`${outcome} after ${seconds} s (${ticks} ticks), score ${score}, hash ${hash}`);
}
