import { describe, expect, test } from 'vitest';
import { readPosition } from '../../src/contract/channels.js';
import { createControls as create } from '../../src/input/controls.js';
import { bricks } from '../../src/games/bricks/level-file-rules.js';
import { matrix } from '../../src/games/matrix/game.js';
import { setup as wrap } from '../../src/games/matrix/rule-sets/wrap.js';
import { CHANNELS } from '../../src/games/pencil/channels.js';
import { tennis } from '../../src/games/tennis/game.js';
import { pingDuel } from '../../src/games/tennis/rule-sets/ping-duel.js';
import { setupOf } from '../games/bricks/table.js';

const mouse = (x: number, y = 0, timeMs = 0) => ({ id: 1, isFinger: false, x, y, timeMs });
const finger = (id: number, x: number, y: number) => ({ id, isFinger: true, x, y, timeMs: 0 });
const createControls = (channels) => create(channels, { width: 240, height: 320 });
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
  controls.pointers.pointerMove(mouse(50.06));
  expect(position()).toBe(50);
  controls.key('KeyD', true, 0);
  controls.key('KeyD', false, 1);
  expect(position()).toBeUndefined();
  controls.pointers.pointerMove(mouse(51));
  expect(position()).toBeUndefined();
  controls.pointers.pointerMove(mouse(-70));
  expect(position()).toBe(0);
});

describe('a duel', () => {
  const duel = (seats = ['person', 'person']) =>
    createControls(tennis.channels({ rules: pingDuel, seats }));

  test('both players hold keys, and one taps for less than a tick', () => {
    const controls = duel();
    controls.key('KeyA', true, 0);
    controls.key('PageDown', true, 1);
    controls.key('PageDown', false, 2);
    expect(controls.read(8)).toMatchObject({ move1: -100, move2: 100 });
    expect(controls.read(16)).toMatchObject({ move1: -100, move2: 0 });
  });

  test('each thumb keeps the bat on the side where it came down', () => {
    const controls = duel();
    controls.pointers.pointerDown(finger(1, 100, 50));
    controls.pointers.pointerDown(finger(2, 400, 200));
    controls.pointers.pointerMove(finger(1, 300, 70));
    const inputs = controls.read(8);
    expect([readPosition(inputs, 'point1'), readPosition(inputs, 'point2')]).toEqual([70, 200]);
  });

  test('the mouse is the right player’s, on either half', () => {
    const controls = duel();
    controls.pointers.pointerMove(mouse(20, 90));
    const inputs = controls.read(8);
    expect([readPosition(inputs, 'point1'), readPosition(inputs, 'point2')]).toEqual([
      undefined,
      90,
    ]);
  });

  test('someone playing alone has both sets of keys', () => {
    const controls = duel(['hard', 'person']);
    controls.key('KeyZ', true, 0);
    expect(controls.read(8).move2).toBe(100);
  });
});

test('an encoder gives a click a tick, from the wheel or a drag, and parts of a click add up', () => {
  const controls = createControls(matrix.channels(wrap));
  const clicks = () => [1, 2, 3, 4].map(() => controls.read(0).turn);
  [1, 1, 0.5].forEach(controls.pointers.turnWheel);
  expect(clicks()).toEqual([1, 1, 0, 0]);
  controls.pointers.turnWheel(0.5);
  controls.pointers.pointerMove(mouse(300));
  expect(clicks()).toEqual([1, 0, 0, 0]);
  controls.pointers.pointerDown(finger(1, 200, 0));
  controls.pointers.pointerMove(finger(1, 110, 0));
  expect(clicks()).toEqual([-1, -1, 0, 0]);
});

describe('a flick', () => {
  /** Presses, follows `path` with events at this rate, and lets go. */
  function flick(path: (ms: number) => [number, number], ms: number, rate: number) {
    const controls = createControls(CHANNELS);
    controls.pointers.pointerDown(mouse(...path(0), 0));
    for (let time = 1000 / rate; time < ms; time += 1000 / rate)
      controls.pointers.pointerMove(mouse(...path(time), time));
    controls.pointers.pointerUp(mouse(...path(ms), ms));
    const { flickX1, flickY1, pressX1 } = controls.read(Infinity);
    expect(controls.read(Infinity).flickX1).toBe(0);
    return { vx: flickX1, vy: flickY1, pressX1 };
  }
  const RATES = [30, 60, 125, 240, 1000];

  test.each(RATES)('goes by its speed, not its length, at %d events a second', (rate) => {
    for (const ms of [20, 100, 250]) {
      expect(flick((time) => [100 + 3 * time, 500 - 2 * time], ms, rate)).toEqual({
        vx: 3000,
        vy: -2000,
        pressX1: 801,
      });
    }
  });

  test.each(RATES)('is not slowed by a rest before or after it, at %d events a second', (rate) => {
    const path = (time: number) => [100 + 2 * Math.min(120, Math.max(0, time - 410)), 300];
    expect(flick(path, 800, rate)).toMatchObject({ vx: 2000, vy: 0 });
  });

  test.each(RATES)(
    'that speeds up and slows as a hand does is within a tenth at %d events a second',
    (rate) => {
      // 4 units a millisecond at its fastest, over 160 ms.
      const path = (time: number) => [(-4 * 160 * Math.cos((Math.PI * time) / 160)) / Math.PI, 0];
      expect(flick(path, 160, rate).vx / 4000).toBeGreaterThan(0.9);
      expect(flick(path, 160, rate).vx / 4000).toBeLessThanOrEqual(1);
    },
  );

  test('is not made by a click, even a shaky one', () => {
    expect(flick((time) => [100 + 3 * Math.sin(time), 300], 90, 1000)).toMatchObject({
      vx: 0,
      vy: 0,
    });
  });
});
