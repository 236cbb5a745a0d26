// Finds the keyboards and buttons among Linux's input devices.
import { constants } from 'node:fs';
import { GPIO_BUTTONS, KEY_A } from './key-codes.js';
import { listFolder, mayUse, readAttribute } from './system.js';

/** The kernel lays its records out for the process, which may be 32-bit on a 64-bit kernel. */
export const WORD_BYTES = /64|s390x/.test(process.arch) ? 8 : 4;

export const NO_INPUT = 'No buttons or keyboard. Plug one in, or run "carom pi --check".';

export interface InputDevice {
  device: string;
  name: string;
  isKeyboard: boolean;
  /** The pins whose buttons' codes it sends. */
  pins: number[];
  isReadable: boolean;
}

export function listInputEntries(): string[] {
  return listFolder('/sys/class/input', /^event\d+$/);
}

/** `undefined` for a device of no use, such as a mouse or a power button. */
export function readInputDevice(entry: string): InputDevice | undefined {
  const folder = `/sys/class/input/${entry}/device`;
  const words = readAttribute(`${folder}/capabilities/key`).split(' ');
  const keys = BigInt(`0x${words.map((word) => word.padStart(2 * WORD_BYTES, '0')).join('')}`);
  const hasKey = (code: number): boolean => ((keys >> BigInt(code)) & 1n) === 1n;
  const name = readAttribute(`${folder}/name`);
  // A Pi's HDMI ports have Enter and the arrows too, for a television's remote.
  const isKeyboard = hasKey(KEY_A) || name.includes('Sense HAT');
  const pins = GPIO_BUTTONS.filter(({ code }) => hasKey(code)).map(({ pin }) => pin);
  if (!isKeyboard && pins.length === 0) return undefined;
  const device = `/dev/input/${entry}`;
  const isReadable = mayUse(device, constants.R_OK);
  return { device, name, isKeyboard, pins, isReadable };
}

export function findInputDevices(): InputDevice[] {
  return listInputEntries().flatMap((entry) => readInputDevice(entry) ?? []);
}
