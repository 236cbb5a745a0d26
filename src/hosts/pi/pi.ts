// `carom pi`: the arcade on a Linux framebuffer, with no desktop and no browser.
import { createArduino } from '../../arduino/arduino.js';
import { loadMenuEntries } from '../../catalogue/menu-entries.js';
import { runArcade, type Arcade } from '../../platform/node/arcade.js';
import { readBuiltIn } from '../../platform/node/built-in-levels.js';
import { describeError, refusal } from '../../platform/node/errors.js';
import { importFile, openLevelFile } from '../../platform/node/files.js';
import {
  attachArduino,
  keepAttached,
  NoArduinoError,
  searchFor,
  type ArduinoOptions,
} from '../../platform/node/serial-arduino.js';
import { printWarning } from '../../platform/node/terminal.js';
import { bindArduino, type InputTarget } from '../../player/arduino-input.js';
import { findInputDevices, NO_INPUT } from './devices/input-devices.js';
import { openInput } from './devices/input.js';
import { chooseScreen, findScreens } from './devices/screens.js';
import { createKeyListener } from './keys.js';
import { openLedOutput } from './led-output.js';
import type { OutputContext } from './output.js';
import { openScreenOutput } from './screen-output.js';

export interface PiOptions extends ArduinoOptions {
  check?: boolean;
  game?: string;
  levels?: string;
  option?: Record<string, string>;
  screen?: string;
  rotate: string;
  board?: boolean;
}

export async function pi(options: PiOptions): Promise<void> {
  if (options.check) await (await import('./check.js')).check(options.screen);
  else await runArcade((arcade) => play(arcade, options));
}

async function play(arcade: Arcade, options: PiOptions): Promise<void> {
  const quarters = Number(options.rotate) / 90;
  const notices = new Set<string>();
  const notify = (notice: string): void => void notices.add(notice);
  const entries = await loadMenuEntries({
    ...arcade,
    game: options.game,
    levelFile: options.levels === undefined ? undefined : await openLevelFile(options.levels),
    options: options.option ?? {},
    readBuiltIn,
    importFile,
    notify,
  });
  const screens = findScreens();
  const screen = chooseScreen(screens, options.screen);
  const wantsArduino = Boolean(options.board ?? options.port ?? options.sketch !== 'carom');
  const devices = findInputDevices();
  if (devices[0] && !wantsArduino && !devices.some(({ isReadable }) => isReadable))
    throw refusal(devices[0].device, 'input');

  const arduino = createArduino();
  const context = { arcade, entries, screens, screen, quarters, notices, arduino };
  const output =
    screen.kind === 'Sense HAT'
      ? openLedOutput(context)
      : await openScreenOutput(context, () => input.devices);
  // Someone who started it over SSH may not be looking at its screen.
  if (devices.length === 0 && !wantsArduino) printWarning(NO_INPUT);
  const { launcher } = output;
  const input = openInput(createKeyListener(launcher, entries, quarters, arcade.quit));
  const arduinoInput = bindArduino(arduino, launcher);
  arcade.atEnd(() => input.close());
  arcade.atEnd(() => arduinoInput.leave(performance.now()));
  // Leaving is a break in play, at which the game is saved.
  arcade.atEnd(() => launcher.player.lookAway());
  void lookForArduino(context, launcher, { ...options, board: wantsArduino }, notify);

  await arcade.runFrames((nowMs) => {
    input.poll(nowMs);
    launcher.frame(nowMs);
    arduinoInput.update(nowMs);
    output.paint(nowMs);
  });
}

/** An Arduino that was not asked for is taken if it is there at the start, and is not missed. */
async function lookForArduino(
  { arduino, arcade: { signal } }: OutputContext,
  launcher: InputTarget,
  options: PiOptions,
  notify: (notice: string) => void,
): Promise<void> {
  const search = searchFor(options, options.board === true);
  const first = await attachArduino(arduino, search, signal).catch((error: unknown) => {
    if (options.board || !(error instanceof NoArduinoError)) notify(describeError(error));
    return undefined;
  });
  // Listing the ports takes long enough to be felt in a rally.
  if (first || options.board)
    await keepAttached(arduino, search, first, signal, {
      mayLook: () => launcher.player.screen.kind !== 'playing',
      notify,
    });
}
