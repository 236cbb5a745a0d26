import { findGame, loadGame } from '../../catalogue/catalogue.js';
import { TICKS_PER_SECOND, type Playable } from '../../contract/game.js';
import { readBuiltIn } from '../../platform/node/built-in-levels.js';
import { printJson, printLine } from '../../platform/node/terminal.js';
import { readTextFile } from '../../platform/node/text-file.js';
import { configure, optionsOf, resolveOptions, selectLevels } from '../../session/configure.js';
import { simulate as playOut } from '../../session/simulate.js';

export interface SimulateOptions {
  rules?: string;
  levels?: string;
  level?: number;
  option?: string[];
  seed: number;
  seconds: number;
  json?: boolean;
}

export async function simulate(game: string, options: SimulateOptions): Promise<void> {
  const entry = findGame(game);
  const levelFile = options.levels === undefined ? undefined : await readTextFile(options.levels);
  const base = await loadGame(entry, { rules: options.rules, levelFile, readBuiltIn });
  const whole = withOptions(base, options.option ?? []);
  const { level } = options;
  const playable = level === undefined ? whole : selectLevels(whole, level - 1, level - 1);
  const result = playOut(playable, options.seed, options.seconds);
  if (options.json) {
    printJson(result);
    return;
  }
  const { outcome, ticks, score, hash } = result;
  const seconds = (ticks / TICKS_PER_SECOND).toFixed(1);
  printLine(`${outcome} after ${seconds} s (${ticks} ticks), score ${score}, hash ${hash}`);
}

function withOptions(base: Playable, pairs: readonly string[]): Playable {
  const asked = Object.fromEntries(pairs.flatMap((pair) => [...new URLSearchParams(pair)]));
  const { values, complaints } = resolveOptions(optionsOf(base), asked);
  if (complaints.length > 0) throw new Error(complaints.join('; '));
  return configure(base, values);
}
