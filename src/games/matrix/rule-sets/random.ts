import { USUAL, type Setup } from '../setup.js';

export const setup: Setup = { name: 'random', ...USUAL };
export { matrix as game } from '../game.js';
