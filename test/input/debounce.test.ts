import { expect, test } from 'vitest';
import { debounce } from '../../src/input/debounce.js';

test('a switch that bounces is pressed once, and a tap inside the bounce is still released', () => {
  const heard = [];
  const keys = debounce((code, isDown, timeMs) => heard.push([isDown, timeMs]));
  [0, 2, 4, 100, 101, 103, 200, 205].forEach((ms, index) => keys.key(256, index % 2 === 0, ms));
  keys.settle(300);
  expect(heard).toEqual([
    [true, 0],
    [false, 100],
    [true, 200],
    [false, 220],
  ]);
});
