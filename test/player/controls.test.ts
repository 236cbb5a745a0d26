import { expect, test } from 'vitest';
import { readPosition } from '../../src/contract/channels.js';
import { createControls } from '../../src/controls/controls.js';
import { bricks } from '../../src/games/bricks/game.js';
import { setupOf } from '../bricks/table.js';

const newControls = () => createControls(bricks.channels(setupOf('B')));

test('a tap between two ticks counts for one tick', () => {
  const controls = newControls();
  controls.key('Enter', true, 2);
  controls.key('Enter', false, 3);
  expect([0, 8, 16].map((time) => controls.read(time).serve1)).toEqual([0, 1, 0]);
});

test('with both directions held the later wins, and the earlier comes back on its release', () => {
  const controls = newControls();
  controls.key('KeyA', true, 0);
  controls.key('ArrowRight', true, 10);
  controls.key('KeyA', true, 15);
  controls.key('ArrowRight', false, 20);
  expect([8, 16, 24].map((time) => controls.read(time).move1)).toEqual([-100, 100, -100]);
});

test('the paddle follows the device last used, and a nudged mouse does not count', () => {
  const controls = newControls();
  const position = () => readPosition(controls.read(Infinity), 'point1');
  controls.point({ x: 50.06, y: 0 });
  expect(position()).toBe(50);
  controls.key('KeyD', true, 0);
  controls.key('KeyD', false, 1);
  expect(position()).toBeUndefined();
  controls.point({ x: 51, y: 0 });
  expect(position()).toBeUndefined();
  controls.point({ x: -70, y: 0 });
  expect(position()).toBe(0);
});
