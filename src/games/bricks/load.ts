import type { Loaded, LoadRequest, TextFile } from '../../contract/loading.js';
import { parseLevelFile, type LevelSet } from './formats/level-file.js';
import { bricks } from './game.js';
import type { Rules } from './rules.js';
import { classic } from './rules/classic.js';
import { pibreaker } from './rules/pibreaker.js';
import type { Setup } from './setup.js';

const RULE_SETS: readonly [Rules, ...Rules[]] = [pibreaker, classic];

export async function load(request: LoadRequest): Promise<Loaded> {
  const asked = RULE_SETS.find(({ name }) => name === request.rules);
  const builtIn = `${(asked ?? RULE_SETS[0]).name}.txt`;
  const file = request.levelFile ?? { name: builtIn, text: await request.readBuiltIn(builtIn) };
  const { rules, levels } = parseLevelFile(file, asked ? [asked] : RULE_SETS);
  const setup: Setup = { rules, levels, first: 0, last: levels.length - 1 };
  return { game: bricks, setup, rules: rules.name };
}

export function readLevelFile(file: TextFile): LevelSet {
  return parseLevelFile(file, RULE_SETS);
}
