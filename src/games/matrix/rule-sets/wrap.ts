import { USUAL, type Setup } from '../setup.js';

export const setup: Setup = { name: 'wrap', ...USUAL, control: 'encoder' };
export { matrix as game } from '../game.js';
