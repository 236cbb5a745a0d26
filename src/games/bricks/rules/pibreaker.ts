import type { PowerUp } from '../rows.js';
import type { Rules } from '../rules.js';

const SPEED = 267;
const PADDLE_WIDTH = 40;
const LARGE_PADDLE_WIDTH = 55;

const noEffect: PowerUp = {
  onCatch: [],
  modifiers: {},
  lasts: { kind: 'instant' },
  again: 'renew',
  cancels: [],
};
const forEightHits: PowerUp = { ...noEffect, lasts: { kind: 'hits', count: 8 } };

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
  powerUps: {
    freeze: { ...forEightHits, modifiers: { speed: 0.5 } },
    multiplier: { ...forEightHits, modifiers: { points: 2 } },
    large: { ...forEightHits, modifiers: { width: LARGE_PADDLE_WIDTH / PADDLE_WIDTH } },
    spike: { ...noEffect, onCatch: [{ kind: 'loseLife' }] },
    scatter: {
      ...noEffect,
      lasts: { kind: 'untilOneBall' },
      onCatch: [
        {
          kind: 'addBalls',
          balls: [
            { x: 5, y: 310, vx: SPEED, vy: -SPEED },
            { x: 235, y: 310, vx: -SPEED, vy: -SPEED },
          ],
        },
      ],
    },
  },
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
