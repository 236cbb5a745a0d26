// `carom pi --check`: what is there, what is missing, and how to mend it. It resets no Arduino.
import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { loadCanvas } from '../../platform/node/canvas.js';
import { codeOf, describeError, refusal } from '../../platform/node/errors.js';
import { DATA_FOLDER } from '../../platform/node/file-store.js';
import { listPorts } from '../../platform/node/serial-arduino.js';
import { APLAY } from '../../platform/node/speaker.js';
import { printLine } from '../../platform/node/terminal.js';
import { findConsole } from './devices/console.js';
import { findInputDevices, type InputDevice } from './devices/input-devices.js';
import { GPIO_BUTTONS } from './devices/key-codes.js';
import { chooseScreen, CONFIG_FILE, describeScreen, findScreens } from './devices/screens.js';
import { listFolder, mayUse, readAttribute } from './devices/system.js';

/** It says what it found, or throws the mend. An `AggregateError` holds lines to copy. */
type Probe = () => string | Promise<string>;

export async function check(askedScreen: string | undefined): Promise<void> {
  const screens = findScreens();
  const inputs = findInputDevices();
  const probes: Record<string, Probe> = {
    screen: () => describeScreen(chooseScreen(screens, askedScreen)),
    drawing: () => loadCanvas().then(() => '@napi-rs/canvas'),
    buttons: () => probeButtons(inputs),
    keyboard: () => probeKeyboards(inputs),
    console: probeConsole,
    sound: probeSound,
    board: probeArduino,
    scores: probeDataFolder,
  };
  const hasInput = inputs.some(({ isReadable }) => isReadable);
  const isOptional = (part: string): boolean =>
    ['sound', 'board', ...(hasInput ? ['buttons', 'keyboard'] : [])].includes(part);
  const found = new Set<string>();
  for (const [part, probe] of Object.entries(probes)) {
    try {
      printLine(`found    ${part.padEnd(9)}${await probe()}`);
      found.add(part);
    } catch (error) {
      const word = isOptional(part) ? 'without' : 'MISSING';
      printLine(`${word}  ${part.padEnd(9)}${describeError(error)}`);
      for (const line of error instanceof AggregateError ? error.errors : []) printLine(`${line}`);
    }
  }
  if (screens.length > 1) printLine(`--screen takes ${screens.map(describeScreen).join('; or ')}`);

  if (!found.has('screen')) throw new Error('it cannot run without a screen');
  if (!found.has('drawing') && chooseScreen(screens, askedScreen).kind !== 'Sense HAT')
    throw new Error('it cannot run without drawing');
  if (!found.has('board') && !hasInput)
    throw new Error('it cannot be played without buttons, a keyboard or a board');
  printLine('Ready: run "carom pi".');
}

function requireReadable(devices: readonly InputDevice[]): void {
  const refused = devices.find(({ isReadable }) => !isReadable);
  if (refused) throw refusal(refused.device, 'input');
}

function probeButtons(inputs: readonly InputDevice[]): string {
  const devices = inputs.filter(({ pins }) => pins.length > 0);
  requireReadable(devices);
  const missing = GPIO_BUTTONS.filter(({ pin }) => !devices.some(({ pins }) => pins.includes(pin)));
  if (missing.length === 0) return `GPIO ${GPIO_BUTTONS.map(({ pin }) => pin).join(', ')}`;
  throw new AggregateError(
    missing.map(
      ({ pin, code }) => `dtoverlay=gpio-key,gpio=${pin},keycode=${code},label=btn${pin}`,
    ),
    `for a PiTFT's, add to ${CONFIG_FILE}, and reboot:`,
  );
}

function probeKeyboards(inputs: readonly InputDevice[]): string {
  const keyboards = inputs.filter(({ isKeyboard }) => isKeyboard);
  if (keyboards.length === 0) throw new Error('plug in a USB keyboard, at any time');
  requireReadable(keyboards);
  if (spawnSync('perl', ['-e', '1']).error)
    throw new Error('keys would reach the console too; run "sudo apt install perl-base"');
  return keyboards.map(({ name }) => name).join('; ');
}

function probeConsole(): string {
  const shown = findConsole();
  if (shown && !shown.isWritable) throw refusal(`${shown.device}, to hide its cursor`, 'tty');
  return shown?.device ?? 'none to hide';
}

function probeSound(): string {
  const [output] = listFolder('/dev/snd', /^pcm.*p$/);
  if (output === undefined)
    throw new Error(
      `plug in HDMI or USB sound, or for a jack add "dtparam=audio=on" to ${CONFIG_FILE}`,
    );
  if (!mayUse(`/dev/snd/${output}`)) throw refusal(`/dev/snd/${output}`, 'audio');
  const silence = { input: Buffer.alloc(4096), encoding: 'utf8', timeout: 5000 } as const;
  const { error, status, stderr } = spawnSync('aplay', APLAY, silence);
  if (codeOf(error) === 'ENOENT') throw new Error('run "sudo apt install alsa-utils"');
  const cards = listFolder('/sys/class/sound', /^card\d+$/).map((card) =>
    readAttribute(`/sys/class/sound/${card}/id`),
  );
  const choice = `set ALSA_CARD to one of: ${cards.join(', ')}`;
  if (status !== 0) throw new Error(`aplay says "${stderr.trim().split('\n').at(-1)}"; ${choice}`);
  return `through aplay${cards.length > 1 ? `; to move it, ${choice}` : ''}`;
}

async function probeArduino(): Promise<string> {
  const [[uno], [clone]] = await Promise.all([listPorts(false), listPorts(true)]);
  const port = uno ?? clone;
  if (port === undefined) throw new Error('for knobs, plug in an Arduino');
  if (!mayUse(port)) throw refusal(port, 'dialout');
  return uno ? `${port}, an Uno` : `${port}, which may be one; to try it, add --board`;
}

function probeDataFolder(): string {
  let folder = DATA_FOLDER;
  while (!existsSync(folder)) folder = dirname(folder);
  try {
    accessSync(folder, constants.W_OK);
  } catch (cause) {
    throw new Error(`${folder} cannot be written; set XDG_DATA_HOME to a folder that can`, {
      cause,
    });
  }
  return DATA_FOLDER;
}
