import type { Loaded, LoadRequest } from '../../contract/loading.js';
import { parseLevelFile } from './formats/level-file.js';
import type { LevelSet } from './formats/level-set.js';
import { bricks } from './game.js';
import { campaign, coOp, daily } from './rules/campaign.js';
import { RULE_SETS } from './rules/rule-sets.js';
import type { Setup } from './setup.js';

export async function load(request: LoadRequest): Promise<Loaded> {
  const asked = RULE_SETS.find(({ name }) => name === request.rules);
  const { levelFile, date } = request;
  if (levelFile)
    return loadSet((await import('./formats/read.js')).readLevelFile(levelFile, asked));
  const rules = asked ?? RULE_SETS[0];
  if (rules === daily) {
    const levels = [(await import('./daily.js')).dailyLevel(date)];
    return { ...loadSet({ title: '', rules, levels }), edition: date };
  }
  // Two players take on the campaign's levels.
  const owner = rules === coOp ? campaign : rules;
  const name = `${owner.name}.txt`;
  return loadSet({
    ...parseLevelFile({ name, text: await request.readBuiltIn(name) }, [owner]),
    rules,
  });
}

export function loadSet({ rules, levels }: LevelSet): Loaded {
  const setup: Setup = { rules, levels, first: 0, last: levels.length - 1 };
  return { game: bricks, setup, rules: rules.name };
}
