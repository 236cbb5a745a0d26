// Finds the framebuffers, and chooses among them.
import { existsSync, realpathSync } from 'node:fs';
import { basename } from 'node:path';
import { refusal } from '../../../platform/node/errors.js';
import { listFolder, mayUse, readAttribute, systemPath } from './system.js';

const PITFT_OVERLAY = 'dtoverlay=pitft28-resistive,rotate=0,speed=64000000,fps=30';
export const CONFIG_FILE = '/boot/firmware/config.txt';

const PREFERENCE = ['SPI panel', 'monitor', 'Sense HAT'] as const;

export interface Screen {
  device: string;
  name: string;
  kind: (typeof PREFERENCE)[number];
  width: number;
  height: number;
  bitsPerPixel: number;
  /** Bytes from one row to the next. */
  stride: number;
}

/** The best first. Their numbers depend on which driver started first, and mean nothing. */
export function findScreens(): Screen[] {
  return listFolder('/sys/class/graphics', /^fb\d+$/)
    .map(readScreen)
    .sort((a, b) => PREFERENCE.indexOf(a.kind) - PREFERENCE.indexOf(b.kind));
}

/** Throws one line, with the mend, unless the screen can be drawn on. */
export function chooseScreen(screens: readonly Screen[], asked?: string): Screen {
  const screen = screens.find(({ device }) => !asked || basename(device) === basename(asked));
  if (screens.length === 0)
    throw new Error(
      `there is no screen; plug in HDMI, or for a PiTFT add "${PITFT_OVERLAY}" to ${CONFIG_FILE}; then reboot`,
    );
  if (!screen)
    throw new Error(
      `there is no screen ${asked}; choose from ${screens.map(({ device }) => device).join(', ')}`,
    );
  const { device, bitsPerPixel, kind, width, height, stride } = screen;
  if (!(width > 0 && height > 0 && 8 * stride >= width * bitsPerPixel))
    throw new Error(`${device} reports no usable size; choose another screen with --screen`);
  if (bitsPerPixel !== 16 && bitsPerPixel !== 32)
    throw new Error(
      `${device} has ${bitsPerPixel} bits a pixel; run "fbset -fb ${device} -depth 16"`,
    );
  if (!mayUse(device)) throw refusal(device, 'video');
  if (kind === 'monitor' && /^(x11|wayland)$/.test(process.env.XDG_SESSION_TYPE ?? ''))
    throw new Error(
      'a desktop has the screen; press Ctrl+Alt+F2 for a console, or run "carom play"',
    );
  return screen;
}

export function describeScreen({
  device,
  name,
  kind,
  width,
  height,
  bitsPerPixel,
}: Screen): string {
  return `${device} (${kind}, ${name}), ${width}×${height}, ${bitsPerPixel} bits a pixel`;
}

function readScreen(entry: string): Screen {
  const folder = `/sys/class/graphics/${entry}`;
  const read = (attribute: string): string => readAttribute(`${folder}/${attribute}`);
  const name = read('name');
  const parent = systemPath(`${folder}/device`);
  const isOnSpi = existsSync(parent) && /^spi\d+\.\d+$/.test(basename(realpathSync(parent)));
  const [width = 0, height = 0] = read('virtual_size').split(',').map(Number);
  // A driver that can pan has more memory than screen.
  const [, shownWidth = width, shownHeight = height] =
    /(\d+)x(\d+)/.exec(read('mode') || read('modes'))?.map(Number) ?? [];
  return {
    device: `/dev/${entry}`,
    name,
    kind: name === 'RPi-Sense FB' ? 'Sense HAT' : isOnSpi ? 'SPI panel' : 'monitor',
    width: Math.min(width, shownWidth),
    height: Math.min(height, shownHeight),
    bitsPerPixel: Number(read('bits_per_pixel')),
    stride: Number(read('stride')),
  };
}
