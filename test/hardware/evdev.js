// Linux's input events and framebuffers, from the other side. Plain JavaScript, so that it also
// runs inside the command's own process, and under QEMU.
import { readSync, writeSync } from 'node:fs';

export const BUTTONS = { down: 256, select: 257, back: 258, up: 259 };
export const PINS = { down: 17, select: 22, back: 23, up: 27 };
export const KEYS = { esc: 1, enter: 28, ctrl: 29, a: 30, s: 31, d: 32, c: 46, m: 50, right: 106 };

/** One `struct input_event` of a 64-bit process. */
export function inputEvent(type, code, value, ms = Date.now()) {
  const event = Buffer.alloc(24);
  event.writeBigInt64LE(BigInt(Math.floor(ms / 1000)), 0);
  event.writeBigInt64LE(BigInt((ms % 1000) * 1000), 8);
  event.writeUInt16LE(type, 16);
  event.writeUInt16LE(code, 18);
  event.writeInt32LE(value, 20);
  return event;
}

export function sendKey(file, code, value, ms) {
  writeSync(file, Buffer.concat([inputEvent(1, code, value, ms), inputEvent(0, 0, 0, ms)]));
}

export function readScreen(file, format) {
  const bytes = Buffer.alloc(format.stride * format.height);
  readSync(file, bytes, 0, bytes.length, 0);
  return screenOf(bytes, format);
}

/** Gives each pixel as [red, green, blue]. */
export function screenOf(bytes, { width, height, bits, stride }) {
  function pixel(x, y) {
    const at = y * stride + (x * bits) / 8;
    if (bits === 32) return [bytes[at + 2], bytes[at + 1], bytes[at]];
    const packed = bytes.readUInt16LE(at);
    const widen = (value, most) => Math.round((255 * value) / most);
    return [widen(packed >> 11, 31), widen((packed >> 5) & 63, 63), widen(packed & 31, 31)];
  }
  return { width, height, bytes, pixel };
}

/** The middle of the pale pixels in some rows, and how many they are. */
export function findPale({ pixel }, top, bottom, left = 0, right = 240) {
  let [count, sumX, sumY] = [0, 0, 0];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      if (Math.min(...pixel(x, y)) < 235) continue;
      [count, sumX, sumY] = [count + 1, sumX + x + 0.5, sumY + y + 0.5];
    }
  }
  return { x: sumX / count, y: sumY / count, count };
}

/** `createCanvas` is @napi-rs/canvas's. */
export function pngOf({ width, height, pixel }, createCanvas) {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  const image = context.createImageData(width, height);
  for (let at = 0; at < width * height; at++)
    image.data.set([...pixel(at % width, Math.floor(at / width)), 255], 4 * at);
  context.putImageData(image, 0, 0);
  return canvas.encodeSync('png');
}
