// Loaded into `carom pi` with --import: someone who reads the words and the balls as they are drawn,
// and chooses menu items by their labels. It takes over the frame timer, so that nothing waits on
// the clock. File 3 is the keyboard.
import { createRequire, syncBuiltinESMExports } from 'node:module';
import { resolve } from 'node:path';
import timers from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { KEYS, sendKey } from '../hardware/evdev.js';

const BALL_RADIUS = 6;
const MOST_ITEMS = 24;
const CODES = { ...KEYS, w: 17 };

const { COLOURS } = await import(pathToFileURL(resolve('dist/theme/tokens.js')).href);
const { createCanvas } = createRequire(resolve('package.json'))('@napi-rs/canvas');

/** What the last picture showed. `chosen` holds the words under the cursor. */
export let seen = { words: [], chosen: [], balls: [] };
let drawn;

function listen(owner, method, listener) {
  const original = owner[method];
  owner[method] = function (...values) {
    listener(this, ...values);
    return original.apply(this, values);
  };
}

const canvas = createCanvas(1, 1);
const context = Object.getPrototypeOf(canvas.getContext('2d'));
const picture = () => (drawn ??= { words: [], chosen: [], balls: [] });
listen(context, 'fillText', ({ fillStyle }, text) => {
  picture().words.push(text);
  if (fillStyle === COLOURS.background) picture().chosen.push(text);
});
listen(
  context,
  'arc',
  (_, x, y, radius) => radius === BALL_RADIUS && picture().balls.push({ x, y }),
);
listen(Object.getPrototypeOf(canvas), 'data', () => ([seen, drawn] = [picture(), undefined]));

export const setKey = (key, isDown) => sendKey(3, CODES[key], Number(isDown));

export function* wait(ms) {
  for (let waited = 0; waited < ms; waited += 8) yield;
}

export function* tap(key) {
  setKey(key, true);
  yield* wait(40);
  setKey(key, false);
  yield* wait(80);
}

export function* moveTo(label) {
  for (let moves = 0; !seen.chosen.includes(label); moves++) {
    if (moves === 2 * MOST_ITEMS) throw new Error(`no "${label}" among ${seen.words.join(' | ')}`);
    yield* tap(moves < MOST_ITEMS ? 's' : 'w');
  }
}

export function* choose(label) {
  yield* moveTo(label);
  yield* tap('enter');
  yield* wait(600);
}

/** Runs a generator, one step to a frame, and then stops the program as a shutdown would. */
export function visit(steps) {
  let nowMs = 0;
  performance.now = () => nowMs;
  timers.setInterval = async function* (ms, value) {
    for (let isDone = false; ;) {
      nowMs += ms;
      yield await timers.setImmediate(value);
      if (!isDone && (isDone = steps.next().done)) process.emit('SIGTERM');
    }
  };
  syncBuiltinESMExports();
}
