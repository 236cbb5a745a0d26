// Runs under QEMU: `carom pi` on the kernel's own framebuffer, console and input devices.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { release } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { deflateSync } from 'node:zlib';
import { BUTTONS, KEYS, PINS, readScreen, sendKey } from '../evdev.js';

const UINPUT = { setEvent: 0x40045564, setKey: 0x40045565, create: 0x5501 };
const PUT_SCREEN_INFO = 0x4601;

/** Each call is a request with a number, or with a structure as 32-bit words. */
function ioctl(file, ...calls) {
  const lines = calls.map(([request, value = 0]) => {
    const argument = Array.isArray(value) ? `pack("L40", ${value})` : value;
    return `ioctl $f, ${request}, $_ = ${argument} or die $!;`;
  });
  const script = `open $f, "<&=", 3; ${lines.join(' ')}`;
  execFileSync('perl', ['-e', script], { stdio: ['ignore', 'inherit', 'inherit', file] });
}

function addDevice(name, codes) {
  const file = fs.openSync('/dev/uinput', 'r+');
  // struct uinput_user_dev begins with the name.
  fs.writeSync(file, Buffer.concat([Buffer.from(name)], 1116));
  ioctl(file, [UINPUT.setEvent, 1], ...codes.map((code) => [UINPUT.setKey, code]), [UINPUT.create]);
  return file;
}

function setScreen(bits) {
  const colours = bits === 16 ? [11, 5, 0, 5, 6, 0, 0, 5, 0] : [16, 8, 0, 8, 8, 0, 0, 8, 0];
  ioctl(screen, [PUT_SCREEN_INFO, [240, 320, 240, 320, 0, 0, bits, 0, ...colours]]);
  const stride = Number(fs.readFileSync('/sys/class/graphics/fb0/stride', 'utf8'));
  return { width: 240, height: 320, bits, stride };
}

function carom(words, { node = [], env = {}, files = [] } = {}) {
  const child = spawn('node', [...node, 'dist/cli.js', ...words], {
    env: { PATH: '/bin', HOME: '/tmp', ...env },
    stdio: ['ignore', 'inherit', 'inherit', ...files],
  });
  return { child, ended: once(child, 'close').then(([status]) => status) };
}

async function until(isSo, what) {
  for (let tries = 0; !isSo(); tries++) {
    assert(tries < 600, `waited in vain until ${what}`);
    await sleep(100);
  }
  console.log(`ok: ${what}`);
}

async function playLevelOne(bits) {
  const format = setScreen(bits);
  const data = fs.mkdtempSync('/tmp/data-');
  const frames = fs.mkdtempSync('/tmp/frames-');
  const { ended } = carom(['pi'], {
    node: ['--import', './test/hardware/hand.js'],
    env: { HAND: JSON.stringify({ format, frames }), XDG_DATA_HOME: data },
    files: [...buttons, screen],
  });
  const status = await ended;
  for (const name of fs.readdirSync(frames)) {
    const bytes = deflateSync(fs.readFileSync(`${frames}/${name}`)).toString('base64');
    console.log(JSON.stringify({ frame: `${bits}-${name.slice(0, -4)}`, format, bytes }));
  }
  assert.equal(status, 0);
  const best = JSON.parse(fs.readFileSync(`${data}/carom/best+bricks+pibreaker.json`, 'utf8'));
  assert.equal(best.value.usual, 5);
  console.log(`ok: three buttons cleared level 1 at ${bits} bits a pixel`);
}

async function shareTheConsole() {
  const format = setScreen(16);
  const terminal = fs.openSync('/dev/tty1', fs.constants.O_RDWR | fs.constants.O_NONBLOCK);
  const keyboard = addDevice('USB Keyboard', Object.values(KEYS));
  const look = () => readScreen(screen, format);
  // The first lines of text, clear of the blinking cursor.
  const text = () => look().bytes.subarray(0, 16 * format.stride);
  async function type(...codes) {
    for (const code of codes)
      for (const value of [1, 0]) {
        sendKey(keyboard, code, value);
        await sleep(150);
      }
  }
  function typed() {
    const bytes = Buffer.alloc(99);
    try {
      return bytes.toString('utf8', 0, fs.readSync(terminal, bytes));
    } catch {
      return '';
    }
  }

  fs.writeSync(terminal, '\x1bcpi@raspberrypi $\n\n');
  const before = text();
  assert(before.some(Boolean), 'the console is on the framebuffer');
  for (const signal of ['SIGTERM', 'SIGKILL']) {
    const { child, ended } = carom(['pi', '--game', 'bricks']);
    await until(() => look().pixel(30, 156)[0] > 200, 'the start screen is up');
    await type(KEYS.s);
    await until(() => look().pixel(30, 181)[0] > 200, 'a key moves the cursor');
    await type(KEYS.enter);
    assert.equal(typed(), '', "the game's keys do not reach the console");
    child.kill(signal);
    await ended;
    if (signal === 'SIGTERM') assert(text().equals(before), 'the console is as it was');
    await type(KEYS.a, KEYS.enter);
    assert.equal(typed(), 'a\n');
    console.log(`ok: after ${signal} the keyboard is the console's again`);
  }
}

console.log(`Linux ${release()}`);
const screen = fs.openSync('/dev/fb0', 'r+');
const buttons = Object.entries(BUTTONS).map(([button, code]) =>
  addDevice(`button@${PINS[button].toString(16)}`, [code]),
);
setScreen(16);
assert.equal(await carom(['pi', '--check']).ended, 0);
await shareTheConsole();
for (const bits of [16, 32]) await playLevelOne(bits);
console.log('PASSED');
