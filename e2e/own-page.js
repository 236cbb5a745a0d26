/* global document */
import { mount } from 'carom';
import { bricks } from '../dist/games/bricks/level-file-rules.js';
import { pibreaker } from '../dist/games/bricks/rule-sets/pibreaker.js';

// One brick, straight above a ball that is served straight up.
const rules = { ...pibreaker, serve: { kind: 'fixed', vx: 0, vy: -267 } };
const levels = [{ title: '1', columns: 6, cells: [{ column: 3, row: 0, brick: 'brick' }] }];
const setup = { rules, levels, first: 0, last: 0 };
const game = mount(document.querySelector('#game'), bricks, setup, { quit: () => game.unmount() });
