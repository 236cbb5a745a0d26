import { USUAL, type Setup } from '../setup.js';

export const setup: Setup = { name: 'aimed', ...USUAL, return: 'aimed' };
export { matrix as game } from '../game.js';
