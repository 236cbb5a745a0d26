import { TICKS_PER_SECOND } from '../../contract/game.js';
import { printJson, printLine } from '../../platform/node/terminal.js';
import type { Result } from '../../session/recording.js';

export function printResult(result: Result, json: boolean | undefined): void {
  const { outcome, ticks, score, hash } = result;
  if (json) printJson({ outcome, ticks, score, hash });
  else printLine(describeResult(result));
}

export function describeResult({ outcome, ticks, score, hash }: Result): string {
  const seconds = (ticks / TICKS_PER_SECOND).toFixed(1);
  return `${outcome} after ${seconds} s (${ticks} ticks), score ${score}, hash ${hash}`;
}
