import { USUAL, type Setup } from '../setup.js';

export const setup: Setup = { name: 'dots', ...USUAL, dots: { speedUp: 1.2, mostSpeed: 25 } };
export { matrix as game } from '../game.js';
