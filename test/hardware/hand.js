// Loaded into `carom pi` with --import: a player who sees only the framebuffer, and presses only
// the PiTFT's buttons, from the list of games through PiBreaker's first level to Quit. It also
// takes over the frame timer, so that the game runs as fast as the machine allows, fast or slow.
// HAND holds the screen's format. Files 3 to 6 are the buttons, and 7 is the screen.
import { writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';
import { BUTTONS, findPale, readScreen, sendKey } from './evdev.js';

const { format, frames } = JSON.parse(process.env.HAND);
const look = () => readScreen(7, format);
const keep = (name) => writeFileSync(`${frames}/${name}.raw`, look().bytes);
const set = (button, isDown) => sendKey(BUTTONS[button] - 253, BUTTONS[button], Number(isDown));
const isMenuUp = ({ pixel }) => pixel(12, 160)[2] > 25 && pixel(12, 160)[0] < 30;

function* wait(ms) {
  for (let waited = 0; waited < ms; waited += 8) yield;
}

function* tap(...buttons) {
  for (const button of buttons) {
    set(button, true);
    yield* wait(60);
    set(button, false);
    yield* wait(100);
  }
}

function countBricks({ pixel }) {
  let count = 0;
  for (let y = 20; y < 87; y += 12)
    for (let x = 3; x < 240; x += 40) count += Number(Math.max(...pixel(x, y)) > 60);
  return count;
}

/** Returns whether the level was cleared. */
function* playLevel() {
  let [held, before, target, returns, fewest] = [undefined, undefined, 120, 0, Infinity];
  for (let looks = 0; ; looks++) {
    yield* wait(32);
    const screen = look();
    if (looks === 10_000) throw new Error('five minutes on level 1');
    if (looks === 300) keep('3-rally');
    const bricks = countBricks(screen);
    const hasEnded = isMenuUp(screen) || bricks > fewest + 3;
    fewest = Math.min(fewest, bricks);
    const ball = findPale(screen, 88, 312);
    if (ball.count > 50 && before?.count > 50 && ball.y > before.y + 4 && ball.y < 250) {
      const slope = (ball.x - before.x) / (ball.y - before.y);
      const folded = (ball.x - 5 + slope * (310 - ball.y) + 460) % 460;
      target = 5 + Math.min(folded, 460 - folded) + (((returns * 7) % 21) - 10);
    } else if (ball.count > 50 && ball.y < before?.y && ball.y < 280) {
      returns += Number(target !== 120);
      target = 120;
    }
    before = ball;
    const gap = target - findPale(screen, 317, 318).x;
    const wanted = hasEnded || Math.abs(gap) < 6 ? undefined : gap > 0 ? 'down' : 'up';
    if (wanted !== held && held) set(held, false);
    if (wanted !== held && wanted) set(wanted, true);
    held = wanted;
    if (hasEnded) return !isMenuUp(screen);
  }
}

function* play() {
  // An earlier run ended with Select down.
  set('select', false);
  yield* wait(1500);
  keep('1-list');
  yield* tap('select');
  keep('2-start');
  for (let tries = 1; ; tries++) {
    yield* tap('select', 'select');
    if (yield* playLevel()) break;
    if (tries === 5) throw new Error('five games lost on level 1');
    yield* tap('select');
  }
  yield* wait(200);
  keep('4-level-2');
  yield* tap('back');
  keep('5-paused');
  yield* tap('down', 'down', 'select', 'back', 'select');
  yield* wait(1000);
  throw new Error('Quit did not quit');
}

let nowMs = 0;
performance.now = () => nowMs;
timers.setInterval = async function* (ms, value) {
  for (const hand = play(); ; hand.next()) {
    nowMs += ms;
    yield await timers.setImmediate(value);
  }
};
syncBuiltinESMExports();
