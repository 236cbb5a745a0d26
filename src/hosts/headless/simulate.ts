import { findGame, loadGame } from '../../catalogue/catalogue.js';
import { TICKS_PER_SECOND, type Playable } from '../../contract/game.js';
import { readBuiltIn } from '../../platform/node/built-in-levels.js';
import { printJson, printLine } from '../../platform/node/terminal.js';
import { readTextFile } from '../../platform/node/text-file.js';
import { simulate as playOut } from '../../session/simulate.js';

export interface SimulateOptions {
  rules?: string;
  levels?: string;
  level?: number;
  seed: number;
  seconds: number;
  json?: boolean;
}

export async function simulate(game: string, options: SimulateOptions): Promise<void> {
  const entry = findGame(game);
  const levelFile = options.levels === undefined ? undefined : await readTextFile(options.levels);
  const whole = await loadGame(entry, { rules: options.rules, levelFile, readBuiltIn });
  const playable = options.level === undefined ? whole : onlyLevel(whole, options.level);
  const result = playOut(playable, options.seed, options.seconds);
  if (options.json) {
    printJson(result);
    return;
  }
  const { outcome, ticks, score, hash } = result;
  const seconds = (ticks / TICKS_PER_SECOND).toFixed(1);
  printLine(`${outcome} after ${seconds} s (${ticks} ticks), score ${score}, hash ${hash}`);
}

function onlyLevel({ game, setup }: Playable, level: number): Playable {
  if (!game.levels) throw new Error('--level is only for games that have levels');
  const count = game.levels.titles(setup).length;
  if (level > count) throw new Error(`there is no level ${level}; the last is ${count}`);
  return { game, setup: game.levels.select(setup, level - 1, level - 1) };
}
