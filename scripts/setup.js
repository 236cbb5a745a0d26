// Installs and builds whatever is missing or out of date. It runs before anything is installed,
// so it is plain JavaScript and imports only from Node.
import { execSync, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lacks, missingPackages, NEEDS } from './needs.js';

const BUILD_INPUTS = [
  'src',
  'levels',
  'tsconfig',
  'vite.config.ts',
  'scripts/build',
  'package-lock.json',
];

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
    console.error('Building the library and the command…');
    rmSync('dist', { recursive: true, force: true });
    run('npx tsc --build --stopBuildOnErrors');
    console.error('Building the page…');
    run('npx vite build --logLevel warn');
  });
}

function isDebianRoot() {
  return (
    process.getuid?.() === 0 &&
    existsSync('/etc/os-release') &&
    /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))
  );
}

/** @param {string[]} packages @returns {Promise<unknown>} */
function startApt(packages) {
  console.error(`Installing ${packages.join(', ')}…`);
  const install = `apt-get install -y -qq --no-install-recommends ${packages.join(' ')}`;
  const apt = spawn(`apt-get update -qq; ${install}`, {
    shell: true,
    stdio: ['ignore', 'ignore', 'inherit'],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
  return once(apt, 'close');
}

function downloadChromium() {
  console.error('Installing Chromium for the browser tests…');
  try {
    run('npx playwright install chromium');
  } catch {
    // Playwright has said why, and the caller reports what is still missing.
  }
}

const STEPS = {
  packages: () => install('.'),
  build,
  engines: () => install('test/engines'),
  drivers: () => install('test/system'),
  bench: () => install('bench'),
};

/**
 * Runs the steps, and meanwhile gets what it can of the needs. Only root on Debian gets them all.
 * @param {string[]} wanted Keys of `STEPS` and of `NEEDS`.
 */
async function setUp(wanted) {
  // The versions in package.json's `engines` are exactly those that have this feature.
  if (!process.features.require_module) {
    const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));
    throw new Error(`it needs Node.js ${engines.node}, and this is ${process.versions.node}`);
  }
  const needs = wanted.filter((name) => name in NEEDS);
  const packages = isDebianRoot() ? [...new Set(needs.flatMap(missingPackages))] : [];
  const apt = packages.length > 0 && startApt(packages);
  for (const step of wanted.filter((name) => !needs.includes(name))) STEPS[step]();
  await apt;
  if (needs.includes('chromium') && lacks('chromium')) downloadChromium();
}

/** @param {string} reason */
export function giveUp(reason) {
  console.error(`Carom is not ready: ${reason}`);
  process.exit(1);
}

/** @param {string[]} wanted */
export const setUpOrExit = (wanted) => setUp(wanted).catch((error) => giveUp(error.message));
