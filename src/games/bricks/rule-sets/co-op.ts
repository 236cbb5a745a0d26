// Two players take on the campaign's levels.
import { worlds } from '../art/worlds-theme.js';
import { builtIn, loaderOf } from '../load.js';
import type { PaddleRules, Rules } from '../rules.js';
import { MECHANISMS } from '../rules/bonuses.js';
import { bottom, campaign, powerUpsFor } from './campaign.js';

const lower: PaddleRules = {
  ...bottom,
  face: 716,
  keys: { left: ['ArrowLeft'], right: ['ArrowRight'], serve: ['Enter', 'ArrowUp'] },
};
const upper: PaddleRules = {
  ...bottom,
  edge: 'top',
  face: 80,
  keys: { left: ['KeyA'], right: ['KeyD'], serve: ['Space', 'Enter'] },
};

/** There is no ceiling to rest against, and each player has half the time to see the ball come. */
export const coOp: Rules = {
  ...campaign,
  name: 'co-op',
  field: { width: 480, height: 760 },
  court: { ...campaign.court, height: 724 },
  grid: { ...campaign.grid, y: 263, pitchY: 18, brickHeight: 18, isCentred: true },
  paddles: [lower, upper],
  powerUps: powerUpsFor(lower),
};

export const load = loaderOf(coOp, worlds, builtIn('campaign.txt', campaign), MECHANISMS);
