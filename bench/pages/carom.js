import { launchBall } from '../../dist/games/bricks/balls.js';
import { bricks } from '../../dist/games/bricks/level-file-rules.js';
import { classic } from '../../dist/games/bricks/rule-sets/classic.js';
import { mount } from '../../dist/index.js';
import { ballAt, balls, CROWDED } from './scene.js';

const { field, grid, paddle } = CROWDED;
const rules = {
  ...classic,
  field,
  grid,
  court: { x: 10, y: 10, width: 780, height: 590 },
  paddles: [{ ...classic.paddles[0], ...paddle }],
  // They take damage, score and throw shards, and outlast the measurement.
  bricks: { red: { hits: 100, armour: 0, hitPoints: 1, breakPoints: 0 } },
};
const cells = Array.from({ length: 500 }, (_, at) => ({
  column: at % 25,
  row: Math.floor(at / 25),
  brick: 'red',
}));

function start(setup, seed) {
  const state = bricks.start(setup, seed);
  state.phase = 'playing';
  for (let index = 0; index < balls; index++) launchBall(state, ballAt(index), ballAt(index));
  return state;
}

const setup = { rules, levels: [{ title: '1', columns: 25, cells }], first: 0, last: 0 };
mount(globalThis.document.querySelector('main'), { ...bricks, start }, setup, { opensAt: 'game' });
