// What tests need beyond npm's packages. A test says so with `lacks`:
//   test.skipIf(lacks('redis'))('…', …)     in Vitest
//   test.skip(lacks('sets'))                in Playwright
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, isAbsolute, join } from 'node:path';

const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const SHELL = 'chromium-headless-shell';

/** @param {string[]} names @returns {string | undefined} The first of them on the PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + suffix)))
    .find((path) => existsSync(path));
}

/** The browser that CHROMIUM names, or one on the PATH. With neither, Playwright uses its own. */
export const findChromium = () => process.env.CHROMIUM ?? findProgram(...CHROMIUM_NAMES, SHELL);

/** Chromium with no window of its own, if there is one, runs a test in half the time. */
export const findHeadlessChromium = () =>
  process.env.CHROMIUM ?? findProgram(SHELL, ...CHROMIUM_NAMES);

export const findFirefox = () => process.env.FIREFOX ?? findProgram('firefox-esr', 'firefox');

function hasPlaywrightChromium() {
  // This file also runs before any package is installed.
  if (!existsSync('node_modules/@playwright/test')) return false;
  return existsSync(createRequire(import.meta.url)('@playwright/test').chromium.executablePath());
}

/**
 * @typedef {object} Need
 * @property {string} purpose The tests that need it.
 * @property {Record<string, string>} debian Packages, each with a program or file that it installs.
 * @property {() => unknown} [find] Finds it, where Debian's package is not the only source.
 * @property {string} [elsewhere] How to get it on other systems. Without this, it needs Linux.
 */

/** @type {Record<string, Need>} */
export const NEEDS = {
  chromium: {
    purpose: 'every test in a browser',
    debian: { [SHELL]: SHELL },
    find: () => findHeadlessChromium() ?? hasPlaywrightChromium(),
    elsewhere: 'run "npx playwright install chromium", or set CHROMIUM to the path of Chrome',
  },
  firefox: {
    purpose: 'the arcade in Firefox',
    debian: { 'firefox-esr': 'firefox-esr' },
    find: findFirefox,
    elsewhere: 'install Firefox, and set FIREFOX to its path',
  },
  webkit: {
    purpose: 'the arcade in WebKit',
    debian: { 'webkit2gtk-driver': 'WebKitWebDriver', xvfb: 'Xvfb' },
  },
  firmware: {
    purpose: "the Arduino's sketch on an emulated Uno",
    debian: {
      make: 'make',
      'gcc-avr': 'avr-gcc',
      'avr-libc': '/usr/lib/avr/include/avr/io.h',
      'arduino-core-avr': '/usr/share/arduino/hardware/arduino/avr',
      'arduino-mk': '/usr/share/arduino/Arduino.mk',
    },
  },
  pi: { purpose: "the Pi's emulated screens and buttons", debian: { coreutils: 'mkfifo' } },
  socat: { purpose: 'emulated serial ports and terminals', debian: { socat: 'socat' } },
  sets: {
    purpose: "LBreakout2's own level sets",
    debian: { 'lbreakout2-data': '/usr/share/games/lbreakout2/levels' },
  },
  redis: {
    purpose: 'servers that share their rooms',
    debian: { 'redis-server': 'redis-server' },
    elsewhere: 'put redis-server on the PATH (on macOS, "brew install redis")',
  },
  caddy: {
    purpose: 'servers behind a proxy with TLS',
    debian: { caddy: 'caddy' },
    elsewhere: 'put caddy on the PATH (on macOS, "brew install caddy")',
  },
  git: {
    purpose: 'installing from a git URL',
    debian: { git: 'git' },
    find: () => findProgram('git') && existsSync('.git'),
    elsewhere: 'install git, and run the tests in a clone',
  },
  kernel: {
    purpose: '"carom pi" on a real kernel',
    debian: {
      'qemu-system-x86': 'qemu-system-x86_64',
      'busybox-static': '/usr/share/doc/busybox-static',
      cpio: 'cpio',
    },
  },
};

/** @param {string} name @returns {string[]} Those of the need's Debian packages that are not here. */
export function missingPackages(name) {
  const { debian } = NEEDS[name];
  const isHere = (sign) => (isAbsolute(sign) ? existsSync(sign) : findProgram(sign));
  return Object.keys(debian).filter((each) => !isHere(debian[each]));
}

/** @param {string} name @param {string} platform */
const canRunOn = (name, platform) => platform === 'linux' || 'elsewhere' in NEEDS[name];

/** @param {string[]} names Keys of `NEEDS`. @returns {boolean} Whether any of them is missing. */
export function lacks(...names) {
  const isMet = (name) => (NEEDS[name].find ?? (() => missingPackages(name).length === 0))();
  return names.some((name) => !canRunOn(name, process.platform) || !isMet(name));
}

/** @param {string} name @param {string} [platform] @returns {string} */
export function howToGet(name, platform = process.platform) {
  const { debian, elsewhere } = NEEDS[name];
  const apt = `run "sudo apt install ${Object.keys(debian).join(' ')}"`;
  if (!canRunOn(name, platform)) return `this needs Linux; on Debian, ${apt}`;
  if (platform !== 'linux') return elsewhere;
  return `on Debian, ${apt}${elsewhere ? `; otherwise, ${elsewhere}` : ''}`;
}
