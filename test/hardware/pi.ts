// A folder laid out as a Pi's /sys and /dev are: plain files for screens, and FIFOs for input.
import { execFileSync, spawn } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { BUTTONS, PINS, readScreen, sendKey } from './evdev.js';
import { createUsb } from './usb.js';

export const PITFT = { name: 'fb_ili9340', bus: 'spi0.0', width: 240, height: 320, bits: 16 };
export const HDMI = { name: 'vc4drmfb', bus: 'gpu', width: 1920, height: 1080, bits: 32 };
export const HAT = { name: 'RPi-Sense FB', bus: 'hat', width: 8, height: 8, bits: 16 };
/** What the console had drawn. */
export const CONSOLE_BYTE = 0x5a;

export function createPi() {
  const root = fs.mkdtempSync(join(tmpdir(), 'carom-pi-'));
  onTestFinished(() => fs.rmSync(root, { recursive: true, maxRetries: 3 }));
  const usb = createUsb(root);
  const at = (path: string) => join(root, path);
  let [screens, inputs] = [0, 0];

  function put(path: string, content: string | Uint8Array, mode?: number) {
    fs.mkdirSync(dirname(at(path)), { recursive: true });
    fs.writeFileSync(at(path), content, { mode });
    return at(path);
  }

  function open(path: string) {
    const file = fs.openSync(at(path), 'r+');
    onTestFinished(() => fs.closeSync(file));
    return file;
  }

  function addScreen({ name, bus, width, height, bits }, { padding = 0, pages = 1 } = {}) {
    const entry = `fb${screens++}`;
    const format = { width, height, bits, stride: (width * bits) / 8 + padding };
    const attributes = {
      name,
      virtual_size: `${width},${pages * height}`,
      modes: `U:${width}x${height}p-0`,
      bits_per_pixel: bits,
      stride: format.stride,
    };
    for (const [attribute, value] of Object.entries(attributes))
      put(`sys/class/graphics/${entry}/${attribute}`, `${value}\n`);
    fs.mkdirSync(at(`sys/devices/${bus}`), { recursive: true });
    fs.symlinkSync(at(`sys/devices/${bus}`), at(`sys/class/graphics/${entry}/device`));
    const path = put(`dev/${entry}`, Buffer.alloc(format.stride * height, CONSOLE_BYTE));
    const file = open(`dev/${entry}`);
    const look = () => readScreen(file, format);
    const isAsFound = () => look().bytes.every((byte) => byte === CONSOLE_BYTE);
    return { path, file, format, look, isAsFound };
  }

  function addInput(name: string, keys: string) {
    const entry = `event${inputs++}`;
    fs.mkdirSync(at('dev/input'), { recursive: true });
    execFileSync('mkfifo', [at(`dev/input/${entry}`)]);
    put(`sys/class/input/${entry}/device/name`, `${name}\n`);
    put(`sys/class/input/${entry}/device/capabilities/key`, `${keys}\n`);
    const file = open(`dev/input/${entry}`);
    const send = (code: number, value: number, ms?: number) => sendKey(file, code, value, ms);
    async function tap(...codes: number[]) {
      for (const code of codes) {
        send(code, 1);
        await sleep(40);
        send(code, 0);
        await sleep(60);
      }
    }
    const unplug = () => fs.rmSync(at(`sys/class/input/${entry}`), { recursive: true });
    return { file, send, tap, unplug };
  }

  function start(words: string[], { node = [], env = {}, files = [] } = {}) {
    const child = spawn(process.execPath, [...node, 'dist/cli.js', ...words], {
      env: { CAROM_ROOT: root, XDG_DATA_HOME: at('data'), PATH: usb.bin, ...env },
      stdio: ['ignore', 'pipe', 'pipe', ...files],
    });
    const run = {
      child,
      stdout: '',
      stderr: '',
      ended: new Promise((resolve) => child.on('close', resolve)),
    };
    child.stdout.on('data', (text) => (run.stdout += text));
    child.stderr.on('data', (text) => (run.stderr += text));
    onTestFinished(async () => void (child.kill('SIGKILL'), await run.ended));
    return run;
  }

  put('sys/class/graphics/fbcon/rotate', '0\n');
  put('sys/class/tty/tty0/active', 'tty1\n');
  put('dev/tty1', '');
  return {
    at,
    put,
    usb,
    start,
    addScreen,
    addInput,
    addKeyboard: (name = 'USB Keyboard') =>
      addInput(name, '1000000000007 febeffdfffefffff fffffffffffffffe'),
    addButtons: () =>
      Object.fromEntries(
        Object.entries(BUTTONS).map(([button, code]) => [
          button,
          addInput(`button@${PINS[button].toString(16)}`, `${1 << (code - 256)} 0 0 0 0`),
        ]),
      ),
    read: (path: string) => (fs.existsSync(at(path)) ? fs.readFileSync(at(path), 'utf8') : ''),
    async finish(words: string[], options?) {
      const run = start(words, options);
      const status = await run.ended;
      return { status, stdout: run.stdout, stderr: run.stderr };
    },
  };
}
