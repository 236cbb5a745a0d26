// Every rule set at once, for level files, which may name any.
import type { Loaded } from '../../../contract/loading.js';
import type { LevelSet } from '../formats/level-set.js';
import { createBricks, setupOf } from '../game.js';
import type { Kit } from './kit.js';
import { kit as courses } from './courses.js';
import { kit as lbreakout } from './lbreakout.js';
import { kit as originals } from './originals.js';

/** A level file that names none is for the first. */
export const RULE_SETS: Kit['ruleSets'] = [
  ...originals.ruleSets,
  ...courses.ruleSets,
  ...lbreakout.ruleSets,
];

export const bricks = createBricks({ ...originals.themes, ...courses.themes, ...lbreakout.themes });

export function loadSet({ rules, levels }: LevelSet): Loaded {
  return { game: bricks, setup: setupOf(rules, levels), rules: rules.name };
}
