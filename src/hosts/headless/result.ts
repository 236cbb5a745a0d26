import { TICKS_PER_SECOND, type Status } from '../../contract/game.js';
import { printJson, printLine } from '../../platform/node/terminal.js';
import { describeOutcome, describeScores, unclearedTally } from '../../session/ending.js';
import type { Result } from '../../session/recording.js';
import { clockTime } from '../../session/replay/verifier.js';

export interface Report {
  result: Result;
  /** The game's last, if it played to that result. */
  status?: Status;
  practiceFrom?: number;
}

export function printReport(report: Report, json: boolean | undefined): void {
  if (json) printJson(factsOf(report));
  else printLine(describeReport(report));
}

export function factsOf({ result, status, practiceFrom }: Report): object {
  const { outcome, ticks, score, hash } = result;
  return { outcome, ticks, score, hash, levels: status && unclearedTally(status), practiceFrom };
}

export function describeReport({ result, status, practiceFrom }: Report): string {
  const { ticks, hash } = result;
  const time = `${(ticks / TICKS_PER_SECOND).toFixed(1)} s (${ticks} ticks)`;
  const line = `${describeOutcome(result, status)} after ${time}, score ${describeScores(result, status)}, hash ${hash}`;
  return practiceFrom === undefined
    ? line
    : `${line}; practice, taken over at ${clockTime(practiceFrom)}`;
}
