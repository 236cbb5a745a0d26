// The Sense HAT's 8×8 LEDs.
import { DARK } from '../../arduino/arduino.js';
import { printLine } from '../../platform/node/terminal.js';
import { createLedLauncher } from '../../player/led-launcher.js';
import { openFramebuffer } from './devices/framebuffer.js';
import type { Screen } from './devices/screens.js';
import { rotated } from './rotation.js';
import type { Output, OutputContext } from './output.js';

const SIZE = 8;
const LIT = [255, 72, 24, 255];

export function openLedOutput(context: OutputContext): Output {
  const { entries, notices } = context;
  const launcher = createLedLauncher({
    entries: entries.all,
    first: entries.first,
    announce: printLine,
  });
  const light = openHat(context, context.screen);
  let told = 0;
  return {
    launcher,
    paint() {
      light(launcher.lights());
      for (; told < notices.size; told++) printLine([...notices][told] ?? '');
    },
  };
}

/** Gives a function that shows a game's lights. */
export function openHat(
  { arcade, quarters }: OutputContext,
  screen: Screen,
): (rows: readonly number[] | undefined) => void {
  const framebuffer = openFramebuffer(screen);
  arcade.atEnd(framebuffer.close);
  const [a, b, c, d, e, f] = rotated(framebuffer.size, quarters).matrix;
  const picture = Buffer.alloc(4 * SIZE * SIZE);
  return (rows = DARK) => {
    picture.fill(0);
    rows.forEach((bits, row) => {
      for (let column = 0; column < SIZE; column++) {
        const [x, y] = [column + 0.5, row + 0.5];
        const at = Math.floor(b * x + d * y + f) * SIZE + Math.floor(a * x + c * y + e);
        if ((bits >> column) & 1) picture.set(LIT, 4 * at);
      }
    });
    framebuffer.show(picture);
  };
}
