// Carom's own rules. The daily level and co-op build on them.
import { worlds } from '../art/worlds-theme.js';
import { builtIn, loaderOf } from '../load.js';
import type { PaddleRules, Rules } from '../rules.js';
import { CAMPAIGN_BONUSES, LBREAKOUT_BONUSES, MECHANISMS, rulesOf } from '../rules/bonuses.js';
import { PIBREAKER_POWER_UPS } from '../rules/pibreaker-power-ups.js';
import { BRICKS, KEYS, seconds, TOKENS } from '../rules/brick-kinds.js';

export const bottom: PaddleRules = {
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
export function powerUpsFor({ face }: PaddleRules): Rules['powerUps'] {
  const y = face - 20;
  const balls = [
    { x: 16, y, vx: 1, vy: -1 },
    { x: 464, y, vx: -1, vy: -1 },
  ];
  return {
    ...PIBREAKER_POWER_UPS,
    spike: { ...PIBREAKER_POWER_UPS.spike, isBad: true },
    scatter: { ...PIBREAKER_POWER_UPS.scatter, onCatch: [{ kind: 'addBalls', balls }] },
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

export const load = loaderOf(campaign, worlds, builtIn('campaign.txt', campaign), MECHANISMS);
