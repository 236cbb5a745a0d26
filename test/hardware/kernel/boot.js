// `npm run test:kernel`: boots Debian's kernel under QEMU, and runs guest.js in it.
// The frames that it sends back are left as pictures in test-results/kernel.
import { execFileSync, execSync, spawn } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { inflateSync } from 'node:zlib';
import { createCanvas } from '@napi-rs/canvas';
import { pngOf, screenOf } from '../evdev.js';

const KERNEL = resolve('node_modules/.cache/carom-kernel');
const MODULES = ['evdev', 'uinput', 'vfb'];
const PICTURES = 'test-results/kernel';
const INIT = `#!/bin/busybox sh
/bin/busybox --install -s /bin
mount -t proc proc /proc; mount -t sysfs sysfs /sys; mount -t devtmpfs dev /dev
insmod /evdev.ko; insmod /uinput.ko; insmod /vfb.ko vfb_enable=1
cd /carom && PATH=/bin node test/hardware/kernel/guest.js
poweroff -f
`;

const output = (command, cwd) => execSync(command, { cwd, encoding: 'utf8' }).trim();

function fetchKernel() {
  if (fs.existsSync(join(KERNEL, 'boot'))) return;
  fs.mkdirSync(KERNEL, { recursive: true });
  const [name] = /linux-image-\d\S+/.exec(output('apt-cache depends linux-image-amd64'));
  output(`apt-get download -qq ${name} && dpkg-deb -x *.deb . && rm *.deb`, KERNEL);
}

function packDisk(folder) {
  const root = join(folder, 'root');
  function copy(from, to = from) {
    fs.mkdirSync(dirname(join(root, to)), { recursive: true });
    fs.cpSync(from, join(root, to), { recursive: true, dereference: true });
  }
  const packages = output('npm ls --omit=dev --all --parseable').split('\n').slice(1);
  const own = ['dist', 'levels', 'package.json', 'test/hardware'].map((path) => resolve(path));
  for (const path of [...own, ...packages]) copy(path, path.replace(process.cwd(), '/carom'));
  const programs = [process.execPath, '/usr/bin/perl'];
  for (const program of [...programs, '/bin/busybox']) copy(program, `/bin/${basename(program)}`);
  const addons = output('find node_modules/@napi-rs -name "*gnu.node"').split('\n');
  for (const binary of [...programs, ...addons]) {
    const libraries = execFileSync('ldd', [binary], { encoding: 'utf8' }).match(/\/\S+/g);
    for (const library of libraries) copy(library);
  }
  for (const name of MODULES) copy(output(`find ${KERNEL} -name ${name}.ko`), `/${name}.ko`);
  for (const name of ['proc', 'sys', 'dev', 'tmp']) fs.mkdirSync(join(root, name));
  fs.writeFileSync(join(root, 'init'), INIT, { mode: 0o755 });
  output('find . | cpio --quiet -o -H newc > ../disk.cpio', root);
  return join(folder, 'disk.cpio');
}

fetchKernel();
const folder = fs.mkdtempSync(join(tmpdir(), 'carom-kernel-'));
const machine = '-accel tcg -m 1536 -nic none -vga none -display none -no-reboot -serial stdio';
const qemu = spawn(
  'qemu-system-x86_64',
  [
    ...machine.split(' '),
    ...['-kernel', output(`ls ${KERNEL}/boot/vmlinuz-*`), '-initrd', packDisk(folder)],
    ...['-append', 'console=ttyS0 quiet panic=-1'],
  ],
  { timeout: 900_000, stdio: ['ignore', 'pipe', 'inherit'] },
);

fs.mkdirSync(PICTURES, { recursive: true });
process.exitCode = 1;
for await (const line of createInterface(qemu.stdout)) {
  if (line === 'PASSED') process.exitCode = 0;
  if (line.startsWith('{"frame"')) {
    const { frame, format, bytes } = JSON.parse(line);
    const screen = screenOf(inflateSync(Buffer.from(bytes, 'base64')), format);
    fs.writeFileSync(join(PICTURES, `${frame}.png`), pngOf(screen, createCanvas));
  } else if (line) console.log(line);
}
fs.rmSync(folder, { recursive: true });
