// `carom board`: the LED games on an Arduino's matrix and knob, with no screen.
import { createArduino, STATE_MESSAGES } from '../../arduino/arduino.js';
import { loadMenuEntries } from '../../catalogue/menu-entries.js';
import { runArcade } from '../../platform/node/arcade.js';
import { readBuiltIn } from '../../platform/node/built-in-levels.js';
import { importFile } from '../../platform/node/files.js';
import { attachArduino, keepAttached, searchFor } from '../../platform/node/serial-arduino.js';
import { printLine } from '../../platform/node/terminal.js';
import { bindArduino } from '../../player/arduino-input.js';
import { createLedLauncher } from '../../player/led-launcher.js';

const HOW_TO_PLAY =
  'Press a button or give the knob a firm turn to start. The encoder changes the game. Ctrl-C quits.';

export interface ArduinoHostOptions {
  rules?: string;
  option?: Record<string, string>;
  port?: string;
}

export function playOnArduino({ rules, option = {}, port }: ArduinoHostOptions): Promise<void> {
  return runArcade(async (arcade) => {
    const { signal } = arcade;
    const notices = new Set<string>();
    const notify = (notice: string): void => {
      if (!notices.has(notice)) printLine(notice);
      notices.add(notice);
    };
    const entries = await loadMenuEntries({
      ...arcade,
      game: rules === undefined ? 'matrix' : `matrix/${rules}`,
      options: option,
      readBuiltIn,
      importFile,
      notify,
    });
    const arduino = createArduino();
    const search = searchFor({ port, sketch: 'carom' }, true);
    const first = await attachArduino(arduino, search, signal).catch((error: unknown) => {
      if (!signal.aborted) throw error;
      return undefined;
    });
    if (!first) return;
    printLine(`The board is on ${first.port}. ${HOW_TO_PLAY}`);
    const launcher = createLedLauncher({
      entries: entries.all,
      first: entries.first,
      announce: printLine,
    });
    const arduinoInput = bindArduino(arduino, launcher);
    arcade.atEnd(
      arduino.listen((event) => event.kind === 'state' && printLine(STATE_MESSAGES[event.state])),
    );
    arcade.atEnd(() => arduinoInput.leave(performance.now()));
    void keepAttached(arduino, search, first, signal, { mayLook: () => true, notify });
    await arcade.runFrames((nowMs) => {
      launcher.frame(nowMs);
      arduinoInput.update(nowMs);
    });
  });
}
