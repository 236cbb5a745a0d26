import type { PowerUp } from '../rows.js';

export const SPEED = 267;
export const PADDLE_WIDTH = 40;
const LARGE_PADDLE_WIDTH = 55;

const noEffect: PowerUp = {
  onCatch: [],
  modifiers: {},
  lasts: { kind: 'instant' },
  again: 'renew',
  cancels: [],
};
const forEightHits: PowerUp = { ...noEffect, lasts: { kind: 'hits', count: 8 } };

export const PIBREAKER_POWER_UPS = {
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
} satisfies Record<string, PowerUp>;
