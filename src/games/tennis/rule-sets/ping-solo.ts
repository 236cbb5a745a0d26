import type { Rules, Setup } from '../setup.js';
import { LEFT_KEYS, pingDuel, RIGHT_KEYS } from './ping-duel.js';

export const pingSolo: Rules = {
  ...pingDuel,
  name: 'ping-solo',
  serve: { ...pingDuel.serve, wait: 2 },
  sides: [
    {
      return: { kind: 'random', unit: 20, least: 5, most: 15, sum: 16 },
      isMachine: true,
      keys: LEFT_KEYS,
    },
    { return: { kind: 'mirror' }, isMachine: false, keys: RIGHT_KEYS },
  ],
  match: { ...pingDuel.match, balls: 3 },
};

export const setup: Setup = { rules: pingSolo, seats: ['person', 'person'] };
export { tennis as game } from '../game.js';
