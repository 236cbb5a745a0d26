// The rule sets that a player's level file may name, which are those that the editor offers.
import type { Loaded } from '../../contract/loading.js';
import { bar } from './art/bar-theme.js';
import { framed } from './art/framed-theme.js';
import { walled } from './art/walled-theme.js';
import { worlds } from './art/worlds-theme.js';
import type { LevelSet } from './formats/level-set.js';
import { createBricks, setupOf } from './game.js';
import { campaign } from './rule-sets/campaign.js';
import { classic } from './rule-sets/classic.js';
import { coOp } from './rule-sets/co-op.js';
import { daily } from './rule-sets/daily.js';
import { lbreakout } from './rule-sets/lbreakout.js';
import { pibreaker } from './rule-sets/pibreaker.js';
import { MECHANISMS } from './rules/bonuses.js';

/** A level file that names none is for the first. */
export const RULE_SETS = [pibreaker, classic, campaign, coOp, daily, lbreakout] as const;

export const bricks = createBricks({ bar, walled, worlds, framed }, MECHANISMS);

export function loadSet({ rules, levels }: LevelSet): Loaded {
  return { game: bricks, setup: setupOf(rules, levels), rules: rules.name };
}
