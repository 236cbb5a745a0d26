// Loaded into `carom pi` with --import: plays the game of three cards by Up, Down and Select, and
// prints what it sees. Files 3 to 6 are the buttons, and 7 is the screen.
import { writeFileSync } from 'node:fs';
import { seen, visit, wait } from '../released/pi-visitor.js';
import { BUTTONS, readScreen, sendKey } from './evdev.js';

const { format, picture, isReturning } = JSON.parse(process.env.CARDS);

// However busy the machine is, no press is old by the time that it is read.
const today = Date.now();
Date.now = () => today;

function* press(button, ms = 60) {
  sendKey(BUTTONS[button] - 253, BUTTONS[button], 1);
  yield* wait(ms);
  sendKey(BUTTONS[button] - 253, BUTTONS[button], 0);
  yield* wait(100);
}

function* tap(...buttons) {
  for (const button of buttons) yield* press(button);
}

function* look() {
  yield* wait(600);
  console.log(JSON.stringify(seen));
}

function* begin() {
  yield* wait(1500);
  yield* tap('select', 'select');
  yield* press('select', 2000);
  yield* look();
  yield* tap('down', 'down', 'up');
  writeFileSync(picture, readScreen(7, format).bytes);
  yield* tap('select', 'select', 'select', 'select');
  yield* look();
}

function* comeBack() {
  yield* wait(1500);
  yield* tap('select', 'select');
  yield* look();
  yield* tap('down', 'down', 'select');
  yield* look();
}

visit(isReturning ? comeBack() : begin());
