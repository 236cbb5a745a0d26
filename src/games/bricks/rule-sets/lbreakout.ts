// LBreakout2's rules, for its level sets.
import { turned, type Velocity } from '../../../contract/vectors.js';
import { framed } from '../art/framed-theme.js';
import { builtIn, loaderOf } from '../load.js';
import type { PaddleRules, Rules } from '../rules.js';
import { LBREAKOUT_BONUSES, MECHANISMS, rulesOf } from '../rules/bonuses.js';
import { BRICKS, KEYS, seconds, TOKENS } from '../rules/brick-kinds.js';

const TAN_2 = 0.034_920_769_491_747_73;
const TAN_50 = 1.191_753_592_594_21;

/** From 20° above the horizontal to 10° short of the vertical, in steps of 2°. */
function allowedDirections(): Velocity[] {
  const directions = [{ vx: 1, vy: 0 }];
  for (let step = 0; step < 40; step++)
    directions.push(turned(directions[step] ?? { vx: 1, vy: 0 }, TAN_2));
  return directions.slice(10);
}

const paddle: PaddleRules = {
  edge: 'bottom',
  shape: 'capsule',
  face: 440,
  width: 72,
  widths: { least: 36, most: 180 },
  thickness: 18,
  speed: 600,
  keys: KEYS,
};

/** On Easy. `difficulty.ts` has the others. */
export const lbreakout: Rules = {
  name: 'lbreakout',
  theme: 'framed',
  field: { width: 640, height: 480 },
  court: { x: 40, y: 20, width: 560, height: 460 },
  grid: {
    x: 40,
    y: 20,
    pitchX: 40,
    pitchY: 20,
    brickWidth: 40,
    brickHeight: 20,
    columns: 14,
    rows: 18,
  },
  ball: {
    radius: 6,
    damage: 1,
    leastRise: 0.342,
    seam: 0,
    directions: allowedDirections(),
    cornerJitter: { least: 0.04, most: 0.12 },
  },
  paddles: [paddle],
  serve: { kind: 'random', speed: 240, slope: TAN_50 },
  return: { kind: 'convex', curve: 0.5 },
  ramp: { from: 240, to: 400, step: 1.6, ticks: seconds(1.8) },
  corners: 'true',
  lives: 6,
  mostLives: 9,
  idleReturn: { ticks: seconds(10), waitsForKey: false },
  course: { kind: 'open', warpPercent: 80, finePercent: 10 },
  bricks: BRICKS,
  drops: { width: 40, height: 20, speed: 50 },
  powerUps: rulesOf(LBREAKOUT_BONUSES),
  tokens: TOKENS,
};

export const load = loaderOf(lbreakout, framed, builtIn('lbreakout.txt', lbreakout), MECHANISMS);
