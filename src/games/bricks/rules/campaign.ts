// Carom's own rules: for the campaign, the daily level, and two players together.
import { rowOf } from '../rows.js';
import type { PaddleRules, Rules } from '../rules.js';
import { CAMPAIGN_BONUSES, LBREAKOUT_BONUSES, rulesOf } from './bonuses.js';
import { pibreaker } from './pibreaker.js';
import { BRICKS, KEYS, seconds, TOKENS } from './table.js';

const bottom: PaddleRules = {
  edge: 'bottom',
  shape: 'capsule',
  face: 596,
  width: 84,
  widths: { least: 48, most: 156 },
  thickness: 14,
  speed: 620,
  keys: KEYS,
};

/** PiBreaker's five, the three that its authors wished for (with `life`), and LBreakout's. */
function powerUpsFor({ face }: PaddleRules): Rules['powerUps'] {
  const y = face - 20;
  const balls = [
    { x: 16, y, vx: 1, vy: -1 },
    { x: 464, y, vx: -1, vy: -1 },
  ];
  return {
    ...pibreaker.powerUps,
    spike: { ...rowOf(pibreaker.powerUps, 'spike'), isBad: true },
    scatter: { ...rowOf(pibreaker.powerUps, 'scatter'), onCatch: [{ kind: 'addBalls', balls }] },
    ...rulesOf(CAMPAIGN_BONUSES),
    ...rulesOf(LBREAKOUT_BONUSES),
  };
}

export const campaign: Rules = {
  name: 'campaign',
  theme: 'worlds',
  field: { width: 480, height: 640 },
  court: { x: 6, y: 36, width: 468, height: 604 },
  grid: {
    x: 6,
    y: 76,
    pitchX: 36,
    pitchY: 22,
    brickWidth: 36,
    brickHeight: 22,
    columns: 13,
    rows: 15,
  },
  ball: { radius: 6, damage: 1, leastRise: 0.35, seam: 3 },
  paddles: [bottom],
  serve: { kind: 'random', speed: 330, slope: 0.4 },
  return: { kind: 'aimed', slope: 1.7 },
  ramp: { from: 330, to: 540, step: 5, ticks: seconds(2) },
  corners: 'true',
  lives: 3,
  mostLives: 5,
  combo: { bricksPerStep: 3, most: 8 },
  lightning: { lastBricks: 5, lastTicks: seconds(3), ticks: seconds(15) },
  idleReturn: { ticks: seconds(10), waitsForKey: false },
  course: { kind: 'starred' },
  bricks: BRICKS,
  drops: { width: 36, height: 20, speed: 130 },
  powerUps: powerUpsFor(bottom),
  tokens: TOKENS,
};

export const daily: Rules = { ...campaign, name: 'daily' };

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
