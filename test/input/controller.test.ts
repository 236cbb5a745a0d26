import { expect, test } from 'vitest';
import { encodePosition } from '../../src/contract/channels.js';
import { layoutOf } from '../../src/input/bindings.js';
import { createControls } from '../../src/input/controls.js';
import { slotsOf } from '../../src/input/key-slots.js';
import { loadRules } from '../catalogue.js';

const field = { width: 200, height: 100 };
const base = { seat: 0, label: 'Move' };
const axis = (name, less, more, along?) => ({ ...base, kind: 'axis', name, less, more, along });
const position = (along) => ({ ...base, kind: 'position', name: `at ${along}`, along });
const channelsOf = async (game, rules) => {
  const playable = await loadRules(game, rules);
  return playable.game.channels(playable.setup);
};
const moved = (controls, timeMs = 8) =>
  Object.fromEntries(Object.entries(controls.read(timeMs)).filter(([, value]) => value !== 0));

test.each([
  ['what they declare', [axis('v', [], [], 'y'), axis('h', [], [], 'x')]],
  ['their arrows', [axis('v', ['ArrowUp'], ['ArrowDown']), axis('h', [], ['ArrowRight'])]],
  ['their positions', [axis('v', [], []), axis('h', [], []), position('y'), position('x')]],
  ['their order', [axis('h', ['KeyA'], ['KeyD']), axis('v', ['KeyW'], ['KeyS'])]],
])('a stick drives two axes by %s', (_, channels) => {
  const controls = createControls(channels, field);
  controls.controller(0).tilt(0.25, -0.5);
  expect(moved(controls)).toEqual({ h: 25, v: -50 });
});

test('a stick runs the same way whichever keys the player has chosen', () => {
  const channels = [axis('v', ['ArrowUp'], ['ArrowDown'])];
  const keys = { [layoutOf(slotsOf(channels))]: { ArrowDown: 'ArrowLeft' } };
  const controls = createControls(channels, field, keys);
  controls.controller(0).tilt(0.25, -0.5);
  expect(moved(controls)).toEqual({ v: -50 });
});

test('a lean along either axis rests both positions, and a knob moves only the first', () => {
  const channels = [axis('h', [], []), axis('v', [], []), position('x'), position('y')];
  const controls = createControls(channels, field);
  controls.controller(0).turnKnob(0.25);
  expect(moved(controls)).toEqual({ 'at x': encodePosition(50) });
  controls.pointers.pointerMove({ id: 1, isFinger: false, x: 5, y: 5, timeMs: 0 });
  controls.controller(0).tilt(1, 0);
  expect(moved(controls)).toEqual({ h: 100 });
});

test.each([
  ['bricks', 'lbreakout', 'select', { serve1: 1, fire1: 1 }],
  ['bricks', 'lbreakout', 'second', {}],
  ['bricks', 'lbreakout', 'left', {}],
  ['bricks', 'lbreakout', 'previous', { move1: -100 }],
  ['pencil', 'wars', 'second', { back1: 1, back2: 1 }],
  ['bounce', 'box', 'up', { heighten: 1 }],
  ['bounce', 'box', 'left', { widen: -1 }],
  ['bounce', 'box', 'next', { widen: 1 }],
])('in %s/%s, the button "%s" gives %o', async (game, rules, button, inputs) => {
  const controls = createControls(await channelsOf(game, rules), field);
  controls.controller(0).press(button, true, 0);
  expect(moved(controls)).toEqual(inputs);
});

test('a button with no keys has a pad’s, and stays held while any source holds it', () => {
  const button = (name, keys) => ({ ...base, kind: 'button', name, keys });
  const controls = createControls([button('jump', ['Space']), button('duck', [])], field);
  controls.key('Space', true, 0);
  for (const each of ['select', 'second']) controls.controller(0).press(each, true, 1);
  controls.key('Space', false, 10);
  controls.controller(0).press('select', false, 20);
  const both = { jump: 1, duck: 1 };
  expect([8, 16, 24].map((ms) => moved(controls, ms))).toEqual([both, both, { duck: 1 }]);
});

test('a press on a drawn button neither steers nor serves, and a tap counts only in its zone', () => {
  const button = { ...base, kind: 'button', keys: [] };
  const controls = createControls(
    [
      position('x'),
      { ...button, name: 'fire', zone: { x: 0, y: 80, width: 50, height: 20 } },
      { ...button, name: 'serve', tap: true, zone: { from: 0, to: 100 } },
    ],
    field,
  );
  const tapped = [
    [10, 90],
    [10, 10],
    [150, 10],
  ].map(([x, y]) => {
    const finger = { id: 1, isFinger: true, x, y, timeMs: 0 };
    controls.pointers.pointerDown(finger);
    controls.pointers.pointerUp(finger);
    return Object.keys(moved(controls));
  });
  expect(tapped).toEqual([['fire'], ['at x', 'serve'], ['at x']]);
});
