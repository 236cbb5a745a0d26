import type { Setup } from '../setup.js';

/** A brisk flick is about 4 units a millisecond, by mouse or finger, and crosses half the sheet. */
export const setup: Setup = { name: 'wars', seats: ['person', 'person'], reach: 100 };
export { pencil as game } from '../game.js';
