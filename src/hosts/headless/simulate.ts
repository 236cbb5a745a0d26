import { loadGame, type GameEntry } from '../../catalogue/catalogue.js';
import { findAnyGame, replayNameOf, splitGameName } from '../../catalogue/own-game.js';
import type { Playable } from '../../contract/game.js';
import { readBuiltIn } from '../../platform/node/built-in-levels.js';
import { describeError } from '../../platform/node/errors.js';
import { importFile, listFiles, openLevelFile } from '../../platform/node/files.js';
import { complain, printJson, printLine, printWarning } from '../../platform/node/terminal.js';
import {
  configure,
  describeOverridden,
  optionsOf,
  requireValues,
  selectLevels,
} from '../../session/configure.js';
import { createRecorder, MOST_HOURS } from '../../session/recording.js';
import { playOut } from '../../session/simulate.js';
import { describeReport, factsOf, printReport, type Report } from './result.js';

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
  const entry = await findAnyGame(name, importFile, printWarning);
  const files = levels === undefined ? [] : await listFiles([levels]);
  if (files[0] === levels) return printReport(await playFile(entry, levels, options), json);
  if (record !== undefined) throw new Error('--record takes one game, so name one level file');

  // A bad file in a folder does not stop the others.
  const results: object[] = [];
  let isRead = true;
  process.stdout.once('error', () => (isRead = false));
  for (const file of files) {
    if (!isRead) break;
    try {
      const report = await playFile(entry, file, options);
      results.push({ file, ...factsOf(report) });
      if (!json) printLine(`${file}: ${describeReport(report)}`);
    } catch (error) {
      const cause = describeError(error);
      complain(cause.startsWith(file) ? cause : `${file}: ${cause}`);
    }
  }
  if (json) printJson(results);
}

async function playFile(
  entry: GameEntry,
  file: string | undefined,
  options: SimulateOptions,
): Promise<Report> {
  const levelFile = file === undefined ? undefined : await openLevelFile(file);
  const base = await loadGame(entry, { rules: options.rules, levelFile, readBuiltIn });
  if (!base.game.bot) printWarning('this game has no bot, so nobody plays it');
  const { option: asked = {} } = options;
  const values = requireValues(base, asked);
  describeOverridden(optionsOf(base), asked, values).forEach(printWarning);
  const whole = configure(base, values);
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
): Promise<Report> {
  if (seconds > MOST_HOURS * 3600) throw new Error(`a replay holds at most ${MOST_HOURS} hours`);
  const { checkReplayTarget, writeReplay } = await import('../../platform/node/replay-file.js');
  await checkReplayTarget(record);
  const recorder = createRecorder(playable, seed);
  const report = playOut(playable, seed, seconds, recorder);
  await writeReplay(record, { ...recorder, name, setup: playable.setup, result: report.result });
  return report;
}
