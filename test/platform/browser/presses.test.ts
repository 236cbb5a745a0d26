import { expect, test } from 'vitest';
import { createPressFilter } from '../../../src/platform/browser/presses/press-filter.js';

function page(kind: 'play' | 'menu') {
  const filter = createPressFilter();
  filter.show(kind, -10_000);
  return {
    ...filter,
    key: (code, timeMs, isRepeat = false) =>
      filter.admits({ device: 'key', code, timeMs, isRepeat }),
    point: (device, x, timeMs) => filter.admits({ device, place: { x, y: 0 }, timeMs }),
  };
}

test('a select key pressed twice works only the first of two menus, until a moment has passed', () => {
  const { key, show } = page('menu');
  expect(key('Space', 0)).toBe(true);
  show('menu', 60);
  expect([key('Space', 200), key('Enter', 400), key('Space', 750)]).toEqual([false, false, true]);
});

test('hammering a key gets through after a second', () => {
  const { key, show } = page('menu');
  key('Enter', 0);
  show('menu', 0);
  expect([250, 500, 750, 1000, 1250].map((ms) => key('Enter', ms)).indexOf(true)).toBe(4);
});

test('menus can be walked at any speed, and a game started and served', () => {
  const { key, show } = page('menu');
  const admitted = [key('Enter', 0), key('Enter', 10)];
  for (const [index, codes] of [['KeyS', 'Enter'], ['Escape'], ['Escape', 'Enter']].entries()) {
    show('menu', 20 + 10 * index);
    admitted.push(...codes.map((code) => key(code, 21 + 10 * index)));
  }
  show('play', 60);
  expect([...admitted, key('Enter', 70)]).not.toContain(false);
});

test.each([
  ['mouse', 5, 300, false],
  ['mouse', 25, 300, true],
  ['finger', 25, 300, false],
  ['finger', 60, 300, true],
  ['finger', 0, 450, true],
])(
  'on a new screen, a %s press %i pixels and %i ms from the last counts: %s',
  (device, x, ms, counts) => {
    for (const kind of ['menu', 'play'] as const) {
      const { point, show } = page('menu');
      point(device, 0, 0);
      show(kind, 50);
      expect(point(device, x, ms)).toBe(counts);
    }
  },
);

test('a menu that interrupts play takes no press for half a second, and never a key held from play', () => {
  const { key, point, show } = page('play');
  key('ArrowDown', 0);
  point('finger', 200, 50);
  show('menu', 100);
  expect([key('Space', 200), key('KeyS', 350), point('finger', 9, 550)]).not.toContain(true);
  expect([key('ArrowDown', 5000, true), key('Space', 5000, true)]).toEqual([false, false]);
  expect([key('ArrowDown', 6000), key('ArrowDown', 6500, true)]).toEqual([true, true]);
});

test('steering counts as playing, but a pause that was asked for takes a press at once', () => {
  const steered = page('play');
  steered.stir(0);
  steered.show('menu', 100);
  expect(steered.key('Space', 200)).toBe(false);
  const paused = page('play');
  paused.key('KeyD', 0);
  paused.key('KeyP', 100);
  paused.show('menu', 100);
  expect(paused.key('Enter', 110)).toBe(true);
});

test('a menu that interrupts play takes a click at once only from someone who was not pointing', () => {
  const admitted = [false, true].map((wasPointing) => {
    const filter = createPressFilter();
    filter.show('play', 0);
    filter.stir(900, wasPointing);
    filter.show('menu', 1000);
    return filter.admits({ device: 'mouse', place: { x: 5, y: 5 }, timeMs: 1100 });
  });
  expect(admitted).toEqual([true, false]);
});
