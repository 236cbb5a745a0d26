import type { ReturnRule, Rules, Setup } from '../setup.js';

const TABLE = { width: 720, height: 400 };
const steered: ReturnRule = { kind: 'steer', mostRise: 0.8 };

export const pronguino: Rules = {
  name: 'pronguino',
  theme: 'table',
  field: { width: 780, height: 520 },
  court: {
    centreX: 390,
    centreY: 290,
    size: TABLE,
    least: { width: 360, height: 200 },
    most: TABLE,
    setBy: 'nobody',
    shrink: 0,
  },
  bat: { shape: 'capsule', length: 80, thickness: 10, inset: 25, speed: 500, tap: 0 },
  radius: 10,
  serve: { kind: 'fromCentre', speed: 300, wait: 1 },
  sides: [
    { return: steered, isMachine: false, keys: { up: ['KeyA'], down: ['KeyZ'], serve: [] } },
    {
      return: steered,
      isMachine: false,
      keys: { up: ['ArrowUp', 'PageUp'], down: ['ArrowDown', 'PageDown'], serve: [] },
    },
  ],
  match: { balls: 5, firstTo: 10, lead: 1, hasCalls: false },
};

export const setup: Setup = { rules: pronguino, seats: ['person', 'person'] };
export { tennis as game } from '../game.js';
