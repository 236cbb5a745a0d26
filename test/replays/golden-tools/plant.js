// Plants each change of `mutants.js` in a temporary copy of the source, and says which golden fails.
// Words on the command line choose the changes whose names or files hold them.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { MUTANTS } from './mutants.js';

const VERIFY = fileURLToPath(new URL('first-fault.js', import.meta.url));
const compilerOptions = { module: 'esnext', target: 'es2022' };
const root = fs.mkdtempSync(join(tmpdir(), 'carom-mutants-'));
const build = join(root, 'dist');

function compile(file, change = (text) => text) {
  const target = join(build, file.replace(/\.ts$/, '.js'));
  const source = change(fs.readFileSync(join('src', file), 'utf8'));
  const compiled = ts.transpileModule(source, { compilerOptions, reportDiagnostics: true });
  if (compiled.diagnostics.length > 0) throw new Error(`${file} does not compile`);
  fs.mkdirSync(dirname(target), { recursive: true });
  fs.writeFileSync(target, compiled.outputText);
}

/** A copy that cannot even be loaded is an error, and not a catch. */
function firstFault(game = '') {
  const run = spawnSync(process.execPath, [VERIFY, build, game], {
    encoding: 'utf8',
    timeout: 120_000,
  });
  if (run.status !== 0) throw run.error ?? new Error(run.stderr);
  return run.stdout.trim();
}

try {
  fs.writeFileSync(join(root, 'package.json'), '{ "type": "module" }');
  for (const name of ['node_modules', 'levels'])
    fs.symlinkSync(resolve(name), join(root, name), 'junction');
  for (const file of fs.readdirSync('src', { recursive: true }))
    if (file.endsWith('.ts') && !file.endsWith('.d.ts') && !file.startsWith('hosts')) compile(file);
  const fault = firstFault();
  if (fault) throw new Error(`with nothing planted, ${fault}`);

  const words = process.argv.slice(2);
  const chosen = MUTANTS.filter(
    ([name, file]) => words.length === 0 || words.some((word) => `${file} ${name}`.includes(word)),
  );
  let caught = 0;
  for (const [name, file, from, to] of chosen) {
    compile(file, (text) => text.replace(from, to));
    const found = firstFault(/^games\/(\w+)/.exec(file)?.[1]);
    compile(file);
    if (found) caught++;
    console.log(`${name} (${file})\n  ${found || 'SURVIVED'}`);
  }
  console.log(`The goldens caught ${caught} of ${chosen.length}.`);
  if (caught < chosen.length) process.exitCode = 1;
} finally {
  fs.rmSync(root, { recursive: true });
}
