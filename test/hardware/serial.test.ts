// The real commands and serial library, with the sketch's binary behind a pseudo-terminal.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test as anywhere } from 'vitest';
import { lacks } from '../../scripts/needs.js';
import { encodeFrame } from '../../src/arduino/frames.js';
import { findPale, KEYS } from './evdev.js';
import { createPi, HAT, PITFT } from './pi.js';
import { compileSketch, createUno, goesDarkAtOnce, pressButton } from './uno.js';
import { CLONE_IDS } from './usb.js';

const isSkipped = lacks('firmware', 'pi', 'socat');
const test = anywhere.skipIf(isSkipped);
const flash = isSkipped ? undefined : compileSketch();
const isPaddleAt = (uno, middle) => uno.rows[7] === 7 << (middle - 1);

test('carom board finds a clone that is still resetting, plays, and survives an unplugging', async () => {
  const pi = createPi();
  const uno = createUno(flash);
  // A boot loader keeps the first bytes from the sketch.
  const { write } = uno;
  uno.write = () => void setTimeout(() => (uno.write = write), 1400);
  const cable = await pi.usb.plug('ttyUSB0', uno, CLONE_IDS);
  const run = pi.start(['board', '--rules', 'dots']);
  await expect.poll(() => run.stdout).toContain(`The board is on ${cable.port}.`);
  await pressButton(uno);
  for (const [volts, middle] of [
    [0, 1],
    [2.9, 4],
    [5, 6],
  ]) {
    uno.knobs[0] = () => volts;
    await expect.poll(() => isPaddleAt(uno, middle) && uno.rows[0] === 255).toBe(true);
  }

  cable.unplug();
  await expect.poll(() => run.stdout).toContain('The board is unplugged.');
  const again = createUno(flash);
  again.knobs[0] = () => 0;
  await pi.usb.plug('ttyUSB1', again, CLONE_IDS);
  await expect.poll(() => isPaddleAt(again, 6)).toBe(true);
  expect(run.stdout).not.toContain('Game over');
  await expect.poll(() => isPaddleAt(again, 1)).toBe(true);

  run.child.kill('SIGINT');
  expect([await run.ended, run.stderr]).toEqual([0, '']);
  expect(await goesDarkAtOnce(again)).toBe(true);
});

test('carom pi takes the knob of an Uno, and mirrors its LEDs on a Sense HAT', async () => {
  const pi = createPi();
  const [hat] = [pi.addScreen(HAT), pi.addScreen(PITFT)];
  const uno = createUno(flash);
  uno.knobs[0] = () => 0.2;
  await pi.usb.plug('ttyACM0', uno);
  pi.start(['pi', '--game', 'matrix/dots']);
  await expect.poll(() => uno.rows[7]).not.toBe(0);
  await pressButton(uno);
  const hatRows = () => {
    const { pixel } = hat.look();
    const columns = [0, 1, 2, 3, 4, 5, 6, 7];
    return columns.map((y) => columns.reduce((row, x) => row | ((pixel(x, y)[0] >> 7) << x), 0));
  };
  const picture = [255, 0, 0, 0, 0, 0, 0, 0b111];
  await expect.poll(() => [uno.rows, hatRows()]).toEqual([picture, picture]);
});

test("carom pi steers by Pronguino's bytes, and writes nothing to that board", async () => {
  const pi = createPi();
  const screen = pi.addScreen(PITFT);
  const keyboard = pi.addKeyboard();
  const cable = await pi.usb.plug('ttyACM0');
  pi.start(['pi', '--game', 'bricks', '--sketch', 'pronguino-2']);
  await expect.poll(screen.isAsFound).toBe(false);
  await keyboard.tap(KEYS.enter);
  for (const [byte, x] of [
    [0x00, 20],
    [0xa0, 160],
  ]) {
    await expect.poll(() => (cable.send([byte]), findPale(screen.look(), 317, 318).x)).toBe(x);
  }
  expect(cable.heard).toEqual([]);
});

test('carom pi leaves alone a port that may be something else', async () => {
  const pi = createPi();
  const screen = pi.addScreen(PITFT);
  const printer = await pi.usb.plug('ttyUSB0', undefined, CLONE_IDS);
  const uno = await pi.usb.plug('ttyACM1');
  pi.start(['pi']);
  await expect.poll(() => uno.heard.length).toBeGreaterThan(0);
  // The notice that the Uno does not answer comes once every port has had its turn.
  pi.addKeyboard();
  await sleep(1500);
  await expect.poll(() => screen.look().pixel(1, 1)[0]).toBeGreaterThan(60);
  expect(printer.heard).toEqual([]);
});

test('a board that is missing, silent, in use or of another version gets one line', async () => {
  const pi = createPi();
  const fails = async (words, pattern) => {
    const { status, stderr } = await pi.finish(['board', ...words]);
    expect([status, stderr.split('\n').length]).toEqual([1, 2]);
    expect(stderr).toMatch(pattern);
  };
  await fails([], /no Arduino was found; plug one in/);
  await fails(['--port', pi.at('ttyACM9')], /there is no port .*ttyACM9; plug/);
  await fails(['--rules', 'pong'], /choose from random, aimed/);
  const cable = await pi.usb.plug('ttyACM0');
  await fails([], /ttyACM0 does not answer; upload firmware/);
  // One that is answered keeps the port, however long the other takes to start.
  const answering = setInterval(() => cable.send([...encodeFrame('greeting', [1])]), 100);
  const owner = pi.start(['board']);
  await expect.poll(() => owner.stdout).toMatch(/The board is on/);
  clearInterval(answering);
  await fails([], /ttyACM0 is in use; close/);
  owner.child.kill();
  await owner.ended;
  const greeting = setInterval(() => cable.send([...encodeFrame('greeting', [2])]), 100);
  await fails([], /another version of the sketch/).finally(() => clearInterval(greeting));
});
