import { expect, test } from 'vitest';
import { createPadSlots } from '../../../src/platform/browser/pads/pad-slots.js';

const padOf = (axes: number[], mapping = '', index = 0) => ({ index, mapping, axes, buttons: [] });

/** Reads one pad whose axes go through these values, a frame apart. */
function follow(...frames: number[][]) {
  const seats = createPadSlots();
  return frames.map((axes, frame) => seats.read([padOf(axes)], 16 * frame)[0]);
}

test('pedals at rest take no seat, and a real pad beside them is the first player’s', () => {
  const seats = createPadSlots();
  const [pedals, pad] = [padOf([-1, -1, -1]), padOf([0.5, 0], 'standard', 1)];
  expect(seats.read([pedals], 0)).toEqual([]);
  expect(seats.read([pedals, pad], 16)).toEqual([{ stick: { x: 0.5, y: 0 }, pressed: [] }]);
  expect([seats.isAnyMissing([pad]), seats.isAnyMissing([pedals])]).toEqual([false, true]);
});

test('an axis that rests at −1 counts from its first real move, and not once it is back', () => {
  const readings = follow(...[-1, -0.95, 0, 1, 0, -1].map((x) => [x, -1]));
  expect(readings.map((reading) => reading?.stick)).toEqual([
    undefined,
    undefined,
    undefined,
    { x: 1, y: 0 },
    { x: 0, y: 0 },
    { x: 0, y: 0 },
  ]);
});

test('a stick that was held over when it was first seen steers that way once it has been let go', () => {
  const readings = follow([-1, 0], ...Array(20).fill([0, 0]), [-1, 0]);
  expect(readings.at(-1).stick).toEqual({ x: -1, y: 0 });
});

test.each([9 / 7, 23 / 7])('a hat on one axis that rests at %f is the cross', (rest) => {
  const hatAt = (value) => [0, 0, 0, 0, 0, 0, 0, 0, 0, value];
  const steps = [0, 1, 2, 4, 6].map((step) => hatAt((2 * step) / 7 - 1));
  expect(follow(hatAt(rest), ...steps, hatAt(rest)).map((reading) => reading?.pressed)).toEqual([
    undefined,
    ['up'],
    ['up', 'right'],
    ['right'],
    ['down'],
    ['left'],
    [],
  ]);
});

test('a hat on the last two axes is the cross, but triggers and a second stick there are not', () => {
  const last = (...pairs) => follow(...pairs.map((pair) => [0, 0, 0, 0, ...pair])).at(-1)?.pressed;
  expect(last([0, 0], [-1, 1])).toEqual(['down', 'left']);
  expect(last([-1, -1], [1, -1])).toBeUndefined();
  expect(last([0, 0], [0.5, 0], [1, 0])).toBeUndefined();
});
