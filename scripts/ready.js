// Installs and builds whatever is missing or out of date. It runs before anything is installed,
// so it is plain JavaScript and imports only from Node.
//   node scripts/ready.js [packages] [build] [browser] [engines] [bench]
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
    run('npx tsc --build');
    run('npx vite build --logLevel warn');
  });
}

async function installBrowser() {
  const { chromium } = await import('@playwright/test');
  if (findChromium() || existsSync(chromium.executablePath())) return;
  console.error('Installing Chromium for the browser tests…');
  const isDebianRoot =
    process.getuid?.() === 0 &&
    existsSync('/etc/os-release') &&
    /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  if (isDebianRoot)
    run('apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium');
  else run('npx playwright install --with-deps chromium');
}

const STEPS = {
  packages: () => install('.'),
  build,
  browser: installBrowser,
  engines: () => install('test/engines'),
  bench: () => install('bench'),
};

try {
  for (const step of process.argv.slice(2)) await STEPS[step]();
} catch (error) {
  console.error(`Carom is not ready: ${error.message}`);
  process.exitCode = 1;
}
