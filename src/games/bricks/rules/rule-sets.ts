import type { Rules } from '../rules.js';
import { campaign, coOp, daily } from './campaign.js';
import { classic } from './classic.js';
import { lbreakout } from './lbreakout.js';
import { pibreaker } from './pibreaker.js';

/** A level file that names none is for the first. */
export const RULE_SETS: readonly [Rules, ...Rules[]] = [
  pibreaker,
  classic,
  campaign,
  coOp,
  daily,
  lbreakout,
];
