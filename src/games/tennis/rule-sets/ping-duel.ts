import type { ReturnRule, Rules, Setup } from '../setup.js';

export const LEFT_KEYS = { up: ['KeyA'], down: ['KeyZ'], serve: ['KeyQ'] };
export const RIGHT_KEYS = {
  up: ['PageUp', 'ArrowUp'],
  down: ['PageDown', 'ArrowDown'],
  serve: ['Home'],
};

const byOffset: ReturnRule = { kind: 'offset', gain: 14, mostOffset: 20, sum: 320, leastVx: 100 };

export const pingDuel: Rules = {
  name: 'ping-duel',
  theme: 'court',
  field: { width: 500, height: 300 },
  court: {
    centreX: 250,
    centreY: 150,
    size: { width: 490, height: 290 },
    least: { width: 250, height: 150 },
    most: { width: 496, height: 296 },
    setBy: 'anyone',
    shrink: 0,
  },
  bat: { shape: 'box', length: 24, thickness: 6, inset: 25, speed: 400, tap: 20 },
  radius: 8,
  serve: { kind: 'fromBat', vx: [200, 220, 240, 260, 280, 300], vy: [20, 40], drift: 60, wait: 4 },
  sides: [
    { return: byOffset, isMachine: false, keys: LEFT_KEYS },
    { return: byOffset, isMachine: false, keys: RIGHT_KEYS },
  ],
  match: { balls: 5, firstTo: 0, lead: 1, hasCalls: false },
};

export const setup: Setup = { rules: pingDuel, seats: ['person', 'person'] };
export { tennis as game } from '../game.js';
