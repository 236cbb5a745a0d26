// Writes pictures to a framebuffer: only the rows that changed, in the screen's own format.
import { closeSync, openSync, readSync, writeSync } from 'node:fs';
import type { Size } from '../../../contract/game.js';
import type { Screen } from './screens.js';
import { systemPath } from './system.js';

/** A larger screen gets each pixel doubled or more, which a Pi can keep up with. */
const MOST_PIXELS = 1280 * 800;
/** Reading a framebuffer is slow, so it is looked over in this many parts. */
const BANDS = 32;

export interface Framebuffer {
  /** Of the pictures that it takes. */
  readonly size: Size;
  /** Four bytes a pixel, red first. Returns how many bytes it wrote. */
  show(picture: Buffer): number;
  /** Looks at the next band of the screen, and rewrites it all if the console has drawn there. */
  mend(): void;
  /** Puts back what was on the screen. It may be called twice. */
  close: () => void;
}

export function openFramebuffer(screen: Screen): Framebuffer {
  const { stride, bitsPerPixel } = screen;
  const zoom = Math.ceil(Math.sqrt((screen.width * screen.height) / MOST_PIXELS));
  const width = Math.floor(screen.width / zoom);
  const height = Math.floor(screen.height / zoom);
  const file = openSync(systemPath(screen.device), 'r+');
  const found = Buffer.alloc(stride * screen.height);
  readSync(file, found, 0, found.length, 0);
  const bytes = new Uint8Array(found.length);
  const pixels =
    bitsPerPixel === 16 ? new Uint16Array(bytes.buffer) : new Uint32Array(bytes.buffer);
  const pack = bitsPerPixel === 16 ? toRgb565 : toXrgb8888;
  const shown = Buffer.alloc(4 * width * height);
  const shownPixels = new Uint32Array(shown.buffer, shown.byteOffset, width * height);
  const band = Buffer.alloc(Math.ceil(bytes.length / BANDS));
  let looks = 0;
  let isFirst = true;
  let isOpen = true;

  function convertRow(row: number): void {
    const start = row * zoom * stride;
    let to = start / pixels.BYTES_PER_ELEMENT;
    for (let from = row * width; from < (row + 1) * width; from++) {
      const pixel = pack(shownPixels[from] ?? 0);
      for (let copy = 0; copy < zoom; copy++) pixels[to++] = pixel;
    }
    for (let copy = 1; copy < zoom; copy++)
      bytes.copyWithin(start + copy * stride, start, start + stride);
  }

  function writeRows(picture: Buffer, first: number, end: number): number {
    picture.copy(shown, 4 * width * first, 4 * width * first, 4 * width * end);
    for (let row = first; row < end; row++) convertRow(row);
    const from = first * zoom * stride;
    const to = end === height ? bytes.length : end * zoom * stride;
    return writeSync(file, bytes, from, to - from, from);
  }

  function hasChanged(picture: Buffer, row: number): boolean {
    const from = 4 * width * row;
    return isFirst || picture.compare(shown, from, from + 4 * width, from, from + 4 * width) !== 0;
  }

  return {
    size: { width, height },
    show(picture) {
      let written = 0;
      for (let row = 0; row < height; row++) {
        const first = row;
        while (row < height && hasChanged(picture, row)) row++;
        if (row > first) written += writeRows(picture, first, row);
      }
      isFirst = false;
      return written;
    },
    mend() {
      const from = (looks++ % BANDS) * band.length;
      const wanted = bytes.subarray(from, from + band.length);
      const read = readSync(file, band, 0, wanted.length, from);
      if (!isFirst && !band.subarray(0, read).equals(wanted))
        writeSync(file, bytes, 0, bytes.length, 0);
    },
    close() {
      if (!isOpen) return;
      isOpen = false;
      try {
        writeSync(file, found, 0, found.length, 0);
      } finally {
        closeSync(file);
      }
    },
  };
}

// Read as a little-endian number, a canvas's pixel has red in its lowest byte.

function toRgb565(pixel: number): number {
  return ((pixel & 0xf8) << 8) | ((pixel >> 5) & 0x7e0) | ((pixel >> 19) & 0x1f);
}

function toXrgb8888(pixel: number): number {
  return 0xff000000 | ((pixel & 0xff) << 16) | (pixel & 0xff00) | ((pixel >> 16) & 0xff);
}
