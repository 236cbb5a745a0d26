// Installs and builds whatever is missing or out of date. It runs before anything is installed,
// so it is plain JavaScript and imports only from Node.
//   node scripts/ready.js [packages] [build] [browser] [engines] [firmware] [sets] [redis] [kernel] [bench]
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findChromium } from './chromium.js';

const BUILD_INPUTS = ['src', 'levels', 'tsconfig', 'vite.config.ts', 'package-lock.json'];

/** @param {string} command @param {string} [cwd] */
function run(command, cwd) {
  // Standard output stays the command's own, for `npm start --silent` and the like.
  execSync(command, { cwd, stdio: ['inherit', process.stderr, 'inherit'] });
}

/** @param {string} path @returns {string[]} */
function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

/**
 * Calls `make` unless it has already run on exactly these inputs.
 * @param {string} stamp @param {string[]} inputs @param {() => void} make
 */
function whenStale(stamp, inputs, make) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesUnder).sort())
    hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;
  make();
  writeFileSync(stamp, digest);
}

/** @param {string} folder */
function install(folder) {
  whenStale(join(folder, 'node_modules/.ready'), [join(folder, 'package-lock.json')], () => {
    console.error('Installing packages…');
    run('npm ci --include=dev --ignore-scripts --no-audit --no-fund', folder);
  });
}

function build() {
  whenStale('dist/.ready', BUILD_INPUTS, () => {
    console.error('Building…');
    rmSync('dist', { recursive: true, force: true });
    run('npx tsc --build --stopBuildOnErrors');
    run('npx vite build --logLevel warn');
  });
}

async function installBrowser() {
  const { chromium } = await import('@playwright/test');
  if (findChromium() || existsSync(chromium.executablePath())) return;
  console.error('Installing Chromium for the browser tests…');
  if (isDebianRoot()) aptInstall('chromium');
  else run('npx playwright install --with-deps chromium');
}

function isDebianRoot() {
  return (
    process.getuid?.() === 0 &&
    existsSync('/etc/os-release') &&
    /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))
  );
}

/** @param {string} packages */
function aptInstall(packages) {
  run('apt-get update -qq');
  run(`DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${packages}`);
}

/** @param {Record<string, string>} packages Debian's, each with a file that it installs. */
function needPackages(packages) {
  const missing = Object.keys(packages).filter((name) => !existsSync(packages[name]));
  if (missing.length === 0) return;
  if (!isDebianRoot()) throw new Error(`run "sudo apt install ${missing.join(' ')}"`);
  aptInstall(missing.join(' '));
}

const STEPS = {
  packages: () => install('.'),
  build,
  browser: installBrowser,
  engines: () => install('test/engines'),
  firmware: () =>
    needPackages({
      make: '/usr/bin/make',
      'gcc-avr': '/usr/bin/avr-gcc',
      'avr-libc': '/usr/lib/avr/include/avr/io.h',
      'arduino-core-avr': '/usr/share/arduino/hardware/arduino/avr',
      'arduino-mk': '/usr/share/arduino/Arduino.mk',
      socat: '/usr/bin/socat',
    }),
  sets: () => needPackages({ 'lbreakout2-data': '/usr/share/games/lbreakout2/levels' }),
  redis: () => needPackages({ 'redis-server': '/usr/bin/redis-server' }),
  kernel: () =>
    needPackages({
      'qemu-system-x86': '/usr/bin/qemu-system-x86_64',
      'busybox-static': '/usr/share/doc/busybox-static',
      cpio: '/usr/share/doc/cpio',
    }),
  bench: () => install('bench'),
};

try {
  for (const step of process.argv.slice(2)) await STEPS[step]();
} catch (error) {
  console.error(`Carom is not ready: ${error.message}`);
  process.exitCode = 1;
}
