import { bar } from '../art/bar-theme.js';
import { builtIn, loaderOf } from '../load.js';
import type { Rules } from '../rules.js';
import { PADDLE_WIDTH, PIBREAKER_POWER_UPS, SPEED } from '../rules/pibreaker-power-ups.js';

export const pibreaker: Rules = {
  name: 'pibreaker',
  theme: 'bar',
  field: { width: 240, height: 320 },
  court: { x: 0, y: 15, width: 240, height: 305 },
  grid: {
    x: 0,
    y: 15,
    pitchX: 40,
    pitchY: 12,
    brickWidth: 38,
    brickHeight: 10,
    columns: 6,
    rows: 14,
  },
  ball: { radius: 5, damage: 1, leastRise: 0.4, seam: 0 },
  paddles: [
    {
      edge: 'bottom',
      face: 315,
      width: PADDLE_WIDTH,
      // Half of it is below the field, so its ends return any ball whose centre is still in sight.
      thickness: 10,
      speed: SPEED,
      keys: {
        left: ['KeyA', 'ArrowLeft'],
        right: ['KeyD', 'ArrowRight'],
        serve: ['Enter', 'Space'],
      },
    },
  ],
  serve: { kind: 'fixed', vx: SPEED, vy: -SPEED },
  return: { kind: 'offset', speed: SPEED },
  corners: 'true',
  lives: 1,
  bricks: {
    brick: { hits: 2, armour: 0, hitPoints: 0, breakPoints: 1 },
    wall: { hits: 1, armour: 2, hitPoints: 0, breakPoints: 0 },
  },
  drops: { width: 30, height: 30, speed: 133 },
  powerUps: PIBREAKER_POWER_UPS,
  tokens: {
    B: { brick: 'brick' },
    B0: { brick: 'brick', drop: 'freeze' },
    B1: { brick: 'brick', drop: 'multiplier' },
    B2: { brick: 'brick', drop: 'large' },
    B3: { brick: 'brick', drop: 'spike' },
    B4: { brick: 'brick', drop: 'scatter' },
    W: { brick: 'wall' },
  },
};

export const load = loaderOf(pibreaker, bar, builtIn('pibreaker.txt', pibreaker));
