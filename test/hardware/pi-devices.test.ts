// `carom pi` in real time, on stand-ins for each of its devices.
import { spawn } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync, writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import ts from 'typescript';
import { expect, onTestFinished, test as anywhere } from 'vitest';
import { lacks } from '../../scripts/needs.js';
import { BUTTONS, findPale, inputEvent, KEYS } from './evdev.js';
import { createPi, HAT, HDMI, PITFT } from './pi.js';

const test = anywhere.skipIf(lacks('pi'));
const paddleOn = (screen) => findPale(screen.look(), 317, 318).x;
const importing = (code: string) => [
  '--import',
  `data:text/javascript,${encodeURIComponent(code)}`,
];

/** PiBreaker, waiting for its serve. */
async function atServe(pi, screen, words = [], options = {}) {
  const keyboard = pi.addKeyboard();
  const run = pi.start(['pi', '--game', 'bricks/pibreaker', ...words], options);
  await expect.poll(screen.isAsFound).toBe(false);
  await keyboard.tap(KEYS.enter);
  return { run, keyboard };
}

test('it chooses the SPI panel whatever its number, and a still screen is not written', async () => {
  const pi = createPi();
  const [monitor, panel] = [pi.addScreen(HDMI), pi.addScreen(PITFT)];
  await atServe(pi, panel);
  await expect.poll(() => paddleOn(panel)).toBe(120);
  await sleep(100);
  const { mtimeMs } = statSync(panel.path);
  await sleep(300);
  expect([statSync(panel.path).mtimeMs, monitor.isAsFound()]).toEqual([mtimeMs, true]);
});

test('what the console draws over a still screen is mended', async () => {
  const pi = createPi();
  const screen = pi.addScreen(PITFT);
  await atServe(pi, screen);
  writeSync(screen.file, Buffer.alloc(4800, 255), 0, 4800, 260 * 480);
  await expect.poll(() => screen.look().pixel(9, 265)).toEqual([0, 0, 0]);
});

test('on HDMI the field fills the height, in the middle of the visible page', async () => {
  const pi = createPi();
  const screen = pi.addScreen(HDMI, { pages: 2, padding: 128 });
  await atServe(pi, screen);
  const paddle = () => findPale(screen.look(), 1074, 1075, 0, 1920);
  await expect.poll(() => Math.abs(paddle().x - 960)).toBeLessThanOrEqual(2);
  expect(Math.abs(paddle().count - (40 * 1080) / 320)).toBeLessThan(3);
  expect(statSync(screen.path).size).toBe(1080 * screen.format.stride);
});

test.each([
  ['90', { x: 2.5, y: 120 }],
  ['270', { x: 317.5, y: 120 }],
])('--rotate %s stands the field up on a landscape panel', async (degrees, { x, y }) => {
  const pi = createPi();
  const screen = pi.addScreen({ ...PITFT, width: 320, height: 240 });
  await atServe(pi, screen, ['--rotate', degrees]);
  await expect
    .poll(() => findPale(screen.look(), 0, 240, x - 0.5, x + 0.5))
    .toEqual({ x, y, count: 40 });
});

test('a held key moves the paddle until it is released, or its events are dropped', async () => {
  const pi = createPi();
  const screen = pi.addScreen(PITFT);
  const { keyboard } = await atServe(pi, screen);
  keyboard.send(KEYS.a, 1);
  await expect.poll(() => paddleOn(screen)).toBe(20);
  keyboard.send(KEYS.a, 0);
  keyboard.send(KEYS.right, 1, Date.now() - 100);
  writeSync(keyboard.file, inputEvent(0, 3, 0));
  await sleep(900);
  expect(paddleOn(screen)).toBeLessThan(60);
});

test('a bouncing button opens one screen, and a keyboard may come and go', async () => {
  const pi = createPi();
  const screen = pi.addScreen(PITFT);
  const { select } = pi.addButtons();
  pi.start(['pi', '--game', 'bricks']);
  await expect.poll(screen.isAsFound).toBe(false);
  const now = Date.now();
  [1, 0, 1, 0, 1].forEach((value, index) =>
    select.send(BUTTONS.select, value, now - 10 + 2 * index),
  );
  await sleep(400);
  expect(findPale(screen.look(), 304, 314).count).toBeGreaterThan(60);

  const keyboard = pi.addKeyboard();
  keyboard.send(KEYS.d, 1);
  await expect.poll(() => paddleOn(screen)).toBe(220);
  keyboard.unplug();
  await expect.poll(() => screen.look().pixel(12, 160)[2]).toBeGreaterThan(25);
});

const CRASH = "process.on('SIGUSR2', () => { throw new Error('planted'); })";
test.each([
  ['SIGTERM', 0, ''],
  ['SIGINT', 0, ''],
  ['SIGHUP', 0, ''],
  ['Ctrl-C', 0, ''],
  ['SIGUSR2', 1, 'carom: planted\n'],
])('after %s the console is as it was', async (end, status, stderr) => {
  const pi = createPi();
  const screen = pi.addScreen(PITFT);
  const { run, keyboard } = await atServe(pi, screen, [], { node: importing(CRASH) });
  expect(pi.read('dev/tty1')).toBe('\x1b[?25l');
  if (end === 'Ctrl-C') for (const code of [KEYS.ctrl, KEYS.c]) keyboard.send(code, 1);
  else run.child.kill(end);
  expect([await run.ended, run.stderr]).toEqual([status, stderr]);
  expect([pi.read('dev/tty1'), screen.isAsFound()]).toEqual(['\x1b[?25l\x1b[?25h', true]);
});

test('a second signal does not cut the tidying short', async () => {
  const pi = createPi();
  const screen = pi.addScreen(PITFT);
  const { run } = await atServe(pi, screen);
  for (const delay of [1, 1, 2]) await sleep(delay, run.child.kill('SIGHUP'));
  await run.ended;
  expect(screen.isAsFound()).toBe(true);
});

anywhere.skipIf(lacks('pi', 'socat'))(
  'in a terminal nothing typed is echoed, Ctrl-C quits, and the modes are put back',
  async () => {
    const pi = createPi();
    const screen = pi.addScreen(PITFT);
    const script = pi.put(
      'run.sh',
      `stty -g; ${process.execPath} dist/cli.js pi; echo $?; stty -g`,
    );
    const terminal = spawn('socat', ['-t', '9', 'STDIO', `EXEC:sh ${script},pty,setsid,ctty`], {
      env: { CAROM_ROOT: pi.at(''), XDG_DATA_HOME: pi.at('data'), PATH: `${pi.usb.bin}:/bin` },
    });
    onTestFinished(() => void terminal.kill());
    let shown = '';
    terminal.stdout.on('data', (text) => (shown += text));
    await expect.poll(screen.isAsFound).toBe(false);
    terminal.stdin.write('typed\x03');
    await expect.poll(() => shown).toMatch(/^([\da-f:]+)\r\n0\r\n\1\r\n$/);
  },
);

test("the player's own levels play, sound, and keep a best apart from the built-in ones", async () => {
  const pi = createPi();
  const screen = pi.addScreen(PITFT);
  const levels = pi.put('mine.csv', 'Mine\r\nb;b;b;b;b;b\r\n' + 'b4;b4;b4;b4;b4;b4\r\n'.repeat(12));
  pi.put(
    'bin/aplay',
    `#!/bin/sh\necho "$@" >${pi.at('words')}\nexec /bin/cat >${pi.at('sound')}`,
    0o755,
  );
  const { run, keyboard } = await atServe(pi, screen, ['--levels', levels]);
  expect(Math.max(...screen.look().pixel(3, 164))).toBeGreaterThan(200);
  const startMs = performance.now();
  await keyboard.tap(KEYS.enter);
  await expect.poll(() => pi.read('sound').length).toBeGreaterThan(22_050);
  await keyboard.tap(KEYS.m);
  run.child.kill();
  await run.ended;

  const samples = new Int16Array(new Uint8Array(readFileSync(pi.at('sound'))).buffer);
  expect(pi.read('words')).toContain('-f S16_LE -c 1 -r 22050');
  expect(samples.some((sample) => sample > 2000)).toBe(true);
  expect(samples.length / 22.05).toBeLessThan(performance.now() - startMs + 60);
  expect(JSON.parse(pi.read('data/carom/settings.json'))).toEqual({
    version: 1,
    value: { isMuted: true },
  });
  expect(readdirSync(pi.at('data/carom'))).not.toContain('best+bricks+pibreaker.json');
});

test('a Sense HAT alone plays the LED games by its stick, and needs no canvas', async () => {
  const pi = createPi();
  const hat = pi.addScreen(HAT);
  const stick = pi.addInput('Raspberry Pi Sense HAT Joystick', '168000000000 10000000');
  const run = pi.start(['pi', '--rotate', '180'], { node: without('@napi-rs/canvas') });
  await expect.poll(() => run.stdout).toContain('LED Pong');
  await stick.tap(KEYS.right);
  await expect.poll(() => run.stdout).toContain('LED Dots');
  await stick.tap(KEYS.enter);
  stick.send(KEYS.right, 1);
  const row = (y) => [0, 1, 2, 3, 4, 5, 6, 7].map((x) => hat.look().pixel(x, y)[0] >> 7).join('');
  await expect.poll(() => [row(0), row(7)]).toEqual(['00000111', '11111111']);
});

/** As if these optional packages had not installed. */
function without(...names: string[]) {
  const hook = `export const resolve = (name, context, next) =>
    next(${JSON.stringify(names)}.includes(name) ? 'not-installed' : name, context);`;
  const address = JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`);
  return importing(`import { register } from 'node:module'; register(${address});`);
}

test('what stops it gets one line with the mend, and leaves the screen alone', async () => {
  const pi = createPi();
  const fails = async (words, pattern, options?) => {
    const { status, stderr } = await pi.finish(words, options);
    expect([status, stderr.split('\n').length]).toEqual([1, 2]);
    expect(stderr).toMatch(pattern);
  };
  await fails(['pi'], /no screen.*dtoverlay=pitft28-resistive.*config\.txt/);
  const screens = [HDMI, { ...HDMI, bits: 8 }, HAT].map((kind) => pi.addScreen(kind));
  await fails(['pi', '--screen', 'fb1'], /fbset -fb \/dev\/fb1 -depth 16/);
  await fails(['pi', '--screen', '/dev/fb7'], /choose from \/dev\/fb0, \/dev\/fb1, \/dev\/fb2/);
  await fails(['pi', '--screen', 'fb2', '--game', 'tennis'], /needs a screen/);
  await fails(['pi'], /a desktop has the screen/, { env: { XDG_SESSION_TYPE: 'wayland' } });
  await fails(['pi', '--game', 'bricks/pong'], /choose from pibreaker/);
  await fails(['pi', '--levels', pi.put('bad.txt', 'B B\nB Q\n')], /bad\.txt.*line 2/);
  await fails(['pi', '--game', 'matrix', '--option', 'speed=9'], /speed must be one of/);
  await fails(['pi'], /npm install .*@napi-rs\/canvas/, { node: without('@napi-rs/canvas') });
  await fails(['board'], /npm install --prefix .* serialport@13/, { node: without('serialport') });
  expect(screens.every((screen) => screen.isAsFound())).toBe(true);
});

test('with nothing to play on, it says so in the terminal too, and waits', async () => {
  const pi = createPi();
  const screen = pi.addScreen(PITFT);
  const run = pi.start(['pi']);
  await expect.poll(() => run.stderr).toMatch(/^carom: No buttons or keyboard.*--check.*\n$/);
  await expect.poll(screen.isAsFound).toBe(false);
});

test('--check names the lines that are missing, and passes once all is there', async () => {
  const pi = createPi();
  pi.addInput('button@11', '1 0 0 0 0');
  pi.addInput('pwr_button', '10000000000000 0');
  pi.addInput(
    'vc4-hdmi-0',
    'ffffc000000000 3ff 0 400000320fc200 40830c900000000 0 210300 49d2c040ec00 1e378000000000 8010000010000000',
  );
  const bare = await pi.finish(['pi', '--check']);
  expect([bare.status, bare.stderr]).toEqual([1, 'carom: it cannot run without a screen\n']);
  expect(bare.stdout.match(/^dtoverlay=gpio-key,gpio=\d+,keycode=\d+/gm)).toEqual([
    'dtoverlay=gpio-key,gpio=22,keycode=257',
    'dtoverlay=gpio-key,gpio=23,keycode=258',
    'dtoverlay=gpio-key,gpio=27,keycode=259',
  ]);
  expect(bare.stdout).toMatch(/MISSING +screen[^]*without +keyboard/);
  pi.addScreen(PITFT);
  pi.addButtons();
  pi.put('dev/snd/pcmC0D0p', '');
  const { status, stdout } = await pi.finish(['pi', '--check']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/found +screen +\/dev\/fb0 \(SPI panel.*240×320, 16 bits/);
  expect(stdout).toMatch(/found +buttons +GPIO 17, 22, 23, 27/);
  expect(stdout).toMatch(/without +sound +run "sudo apt install alsa-utils"/);
  pi.put('bin/aplay', '#!/bin/sh\necho "audio open error" >&2; exit 1', 0o755);
  expect((await pi.finish(['pi', '--check'])).stdout).toMatch(
    /without +sound .*open error.*ALSA_CARD/,
  );
});

test('a refused permission names its group', async () => {
  const pi = createPi();
  const screen = pi.addScreen(PITFT);
  pi.addKeyboard();
  chmodSync(pi.at(''), 0o755);
  for (const device of [screen.path, pi.at('dev/input/event0')]) chmodSync(device, 0);
  // Nothing is refused to root.
  const options = { node: importing('if (process.getuid() === 0) process.setuid(65534)') };
  expect((await pi.finish(['pi'], options)).stderr).toMatch(
    /\/dev\/fb0; run "sudo usermod -aG video /,
  );
  chmodSync(screen.path, 0o666);
  expect((await pi.finish(['pi'], options)).stderr).toMatch(/event0; run "sudo usermod -aG input /);
});

test("someone else's game runs on it, with the buttons", async () => {
  const pi = createPi();
  const [screen, buttons] = [pi.addScreen(PITFT), pi.addButtons()];
  const source = readFileSync('examples/3-duel.ts', 'utf8');
  const file = pi.put(
    'project/duel.mjs',
    ts.transpile(source, { module: 'esnext', target: 'es2022' }),
  );
  pi.put('project/node_modules/.keep', '');
  symlinkSync(process.cwd(), pi.at('project/node_modules/carom'));
  const isPaddleAt = (x: number) => screen.look().pixel(x, 300)[0] > 240;
  pi.start(['pi', '--game', file]);
  await expect.poll(screen.isAsFound).toBe(false);
  await buttons.select.tap(BUTTONS.select);
  await expect.poll(() => [isPaddleAt(20), isPaddleAt(120)]).toEqual([false, true]);
  buttons.up.send(BUTTONS.up, 1);
  await expect.poll(() => [isPaddleAt(20), isPaddleAt(120)]).toEqual([true, false]);
});
