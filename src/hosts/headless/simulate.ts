import { findGame, loadGame } from '../../catalogue/catalogue.js';
import type { Playable } from '../../contract/game.js';
import { readBuiltIn } from '../../platform/node/built-in-levels.js';
import { openLevelFile } from '../../platform/node/files.js';
import { configure, requireValues, selectLevels } from '../../session/configure.js';
import { createRecorder, MOST_HOURS, type Result } from '../../session/recording.js';
import { simulate as playOut } from '../../session/simulate.js';
import { printResult } from './result.js';

export interface SimulateOptions {
  rules?: string;
  levels?: string;
  level?: number;
  option?: Record<string, string>;
  seed: number;
  seconds: number;
  record?: string;
  json?: boolean;
}

export async function simulate(game: string, options: SimulateOptions): Promise<void> {
  const entry = findGame(game);
  const levelFile = options.levels === undefined ? undefined : await openLevelFile(options.levels);
  const base = await loadGame(entry, { rules: options.rules, levelFile, readBuiltIn });
  const whole = configure(base, requireValues(base, options.option ?? {}));
  const { level } = options;
  const playable = level === undefined ? whole : selectLevels(whole, level - 1, level - 1);
  const { seed, seconds, record } = options;
  const result =
    record === undefined
      ? playOut(playable, seed, seconds)
      : await playAndRecord(playable, `${entry.game}/${base.rules}`, { seed, seconds, record });
  printResult(result, options.json);
}

async function playAndRecord(
  playable: Playable,
  name: string,
  { seed, seconds, record }: { seed: number; seconds: number; record: string },
): Promise<Result> {
  if (seconds > MOST_HOURS * 3600) throw new Error(`a replay holds at most ${MOST_HOURS} hours`);
  const { checkReplayTarget, writeReplay } = await import('../../platform/node/replay-file.js');
  await checkReplayTarget(record);
  const recorder = createRecorder(playable, seed);
  const result = playOut(playable, seed, seconds, recorder);
  await writeReplay(record, { ...recorder, name, setup: playable.setup, result });
  return result;
}
