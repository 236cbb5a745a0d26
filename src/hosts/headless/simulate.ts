import { loadGame, type GameEntry } from '../../catalogue/catalogue.js';
import { findAnyGame, replayNameOf, splitGameName } from '../../catalogue/own-game.js';
import type { Playable } from '../../contract/game.js';
import { readBuiltIn } from '../../platform/node/built-in-levels.js';
import { describeError } from '../../platform/node/errors.js';
import { importFile, listFiles, openLevelFile } from '../../platform/node/files.js';
import { printJson, printLine, printWarning } from '../../platform/node/terminal.js';
import { configure, requireValues, selectLevels } from '../../session/configure.js';
import { createRecorder, MOST_HOURS, type Result } from '../../session/recording.js';
import { simulate as playOut } from '../../session/simulate.js';
import { describeResult, printResult } from './result.js';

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

export async function simulate(game: string, asked: SimulateOptions): Promise<void> {
  const { name, rules } = splitGameName(game);
  if (rules !== undefined && asked.rules !== undefined)
    throw new Error(`${game} names its rules already, so leave out --rules`);
  const options = { ...asked, rules: rules ?? asked.rules };
  const { levels, json, record } = options;
  const entry = await findAnyGame(name, importFile);
  const files = levels === undefined ? [] : await listFiles([levels]);
  if (files[0] === levels) return printResult(await playFile(entry, levels, options), json);
  if (record !== undefined) throw new Error('--record takes one game, so name one level file');

  // A bad file in a folder does not stop the others.
  const results: object[] = [];
  const problems: string[] = [];
  for (const file of files) {
    try {
      const result = await playFile(entry, file, options);
      results.push({ file, ...result });
      if (!json) printLine(`${file}: ${describeResult(result)}`);
    } catch (error) {
      const cause = describeError(error);
      problems.push(cause.startsWith(file) ? cause : `${file}: ${cause}`);
    }
  }
  if (json) printJson(results);
  if (problems.length > 0) throw new AggregateError(problems);
}

async function playFile(
  entry: GameEntry,
  file: string | undefined,
  options: SimulateOptions,
): Promise<Result> {
  const levelFile = file === undefined ? undefined : await openLevelFile(file);
  const base = await loadGame(entry, { rules: options.rules, levelFile, readBuiltIn });
  if (!base.game.bot) printWarning('this game has no bot, so nobody plays it');
  const whole = configure(base, requireValues(base, options.option ?? {}));
  const { level } = options;
  const playable = level === undefined ? whole : selectLevels(whole, level - 1, level - 1);
  const { seed, seconds, record } = options;
  return record === undefined
    ? playOut(playable, seed, seconds)
    : playAndRecord(playable, replayNameOf(entry, base.rules), { seed, seconds, record });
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
