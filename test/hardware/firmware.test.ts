// The sketch's binary against the host's code, in emulated time.
import { expect, test as anywhere } from 'vitest';
import { lacks } from '../../scripts/needs.js';
import { encodeFrame } from '../../src/arduino/frames.js';
import { createRandom, randomBetween } from '../../src/contract/random.js';
import { loadRules } from '../catalogue.js';
import { seatPlayer } from '../player/seat.js';
import { wireUp } from './bench-top.js';
import { compileSketch, createUno } from './uno.js';

const isSkipped = lacks('firmware');
const test = anywhere.skipIf(isSkipped);
const flash = isSkipped ? undefined : compileSketch();
/** It has no symmetry, so any turn or mirror shows. */
const PICTURE = [0x01, 0x03, 0x07, 0xa5, 0x00, 0xff, 0x48, 0x50];

function start(binary = flash, wiring?) {
  const uno = createUno(binary, wiring);
  const top = wireUp(uno);
  top.run(250);
  return { uno, top };
}

async function playOn(top, game, rules, options = {}) {
  const { player } = seatPlayer(await loadRules(game, rules), {}, options);
  top.seat({
    player,
    button: (index, ...press) => player.mode.controls.controller(index).press(...press),
  });
  player.mode.play();
  top.run(30);
  return { player, state: player.mode.match.session.state };
}

test('a voltage on A0 places the paddle, from one wall to the other', async () => {
  const { uno, top } = start();
  const { state } = await playOn(top, 'bricks', 'pibreaker');
  for (const [volts, x] of [
    [0, 20],
    [2.5, 120],
    [3.75, 180],
    [5, 220],
    [1.25, 60],
  ]) {
    uno.knobs[0] = () => volts;
    top.run(25);
    expect(Math.abs(state.paddles[0].x - x)).toBeLessThan(2.5);
  }
});

test('each knob has its own bat, and a finger on a pin with no knob moves nothing', async () => {
  const { uno, top } = start();
  const { state } = await playOn(top, 'tennis', 'pronguino', { left: 'person', right: 'person' });
  uno.knobs[0] = () => 0;
  uno.knobs[1] = (ms) => (ms % 20 < 10 ? 3 : undefined);
  top.run(200);
  expect(state.bats.map(({ y }) => y)).toEqual([130, 290]);
  uno.knobs[1] = () => 4;
  top.run(80);
  uno.knobs[1] = () => 5;
  top.run(30);
  expect(state.bats.map(({ y }) => y)).toEqual([130, 450]);
});

test.each([1, 2, 3])('hiss, mains hum and crackle do not shake the paddle (%i)', async (seed) => {
  const random = createRandom(seed);
  const { uno, top } = start();
  const { state } = await playOn(top, 'bricks', 'pibreaker');
  uno.knobs[0] = (ms) =>
    ms % 97 < 1.5 ? 0 : seed + randomBetween(random, -0.04, 0.04) + 0.02 * Math.sin(ms / 3.183);
  top.run(500);
  const places = new Set();
  top.run(1500, () => void places.add(state.paddles[0].x));
  expect(places.size).toBe(1);
});

test('the LEDs show each frame of a game, every column for as long as the others', async () => {
  const { uno, top } = start();
  const { player } = await playOn(top, 'matrix', 'dots');
  uno.ground(4, true);
  uno.litCycles.fill(0);
  const pictures = new Set();
  for (let frames = 0; frames < 9; frames++) {
    const before = player.presenter.lights().join();
    top.run(1200, () => player.presenter.lights().join() !== before);
    top.run(14);
    expect(uno.rows).toEqual(player.presenter.lights());
    pictures.add(uno.rows.join());
  }
  expect(pictures.size).toBeGreaterThan(7);
  expect(Math.max(...uno.litCycles) / Math.min(...uno.litCycles)).toBeLessThan(1.03);
});

test('a matrix wired the other way in every respect shows the same picture', () => {
  const mirrored = (bits) =>
    parseInt([...(bits & 255).toString(2).padStart(8, '0')].reverse().join(''), 2);
  const { uno, top } = start(
    compileSketch(
      '-DCOLUMNS_FIRST=0 -DCOLUMN_ON=HIGH -DROW_ON=LOW -DMIRROR_COLUMNS=1 -DMIRROR_ROWS=1',
    ),
    (outputs) => ({ columns: mirrored(outputs), rows: mirrored(~outputs >> 8) }),
  );
  top.board.show(PICTURE, uno.ms);
  top.run(20);
  expect(uno.rows).toEqual(PICTURE);
});

test('the sketch finds a frame after garbage and half a frame, and refuses a damaged one', () => {
  const uno = createUno(flash);
  const frame = [...encodeFrame('picture', PICTURE)];
  const damaged = [...encodeFrame('picture', new Array(8).fill(0))].with(5, 1);
  uno.run(5);
  uno.write([0xa5, 0xa5, 0x50, 0xff, ...frame.slice(0, 7), ...frame, ...damaged]);
  uno.run(20);
  expect(uno.rows).toEqual(PICTURE);
});

test('a bouncing button is pressed once, and a bouncing encoder counts each click once', () => {
  const { uno, top } = start();
  const bounce = (pin, isClosed) => {
    for (const level of [isClosed, !isClosed, isClosed, !isClosed, isClosed]) {
      uno.ground(pin, level);
      top.run(1);
    }
  };
  const click = (first, second) => {
    for (const isClosed of [true, false]) for (const pin of [first, second]) bounce(pin, isClosed);
    top.run(8);
  };
  top.events.length = 0;
  bounce(5, true);
  top.run(40);
  bounce(5, false);
  top.run(40);
  click(2, 3);
  click(3, 2);
  click(3, 2);
  expect(top.events).toEqual([
    { kind: 'button', index: 1, isDown: true },
    { kind: 'button', index: 1, isDown: false },
    ...[1, -1, -1].map((clicks) => ({ kind: 'turn', clicks })),
  ]);
});

test('left alone the board goes dark, and it answers again when it is spoken to', () => {
  const { uno, top } = start();
  top.board.show(PICTURE, uno.ms);
  top.run(20);
  top.isCut = true;
  top.run(2100);
  expect([top.board.state, uno.rows]).toEqual(['silent', new Array(8).fill(0)]);
  top.isCut = false;
  top.run(250);
  expect([top.board.state, uno.rows]).toEqual(['ready', PICTURE]);
});
