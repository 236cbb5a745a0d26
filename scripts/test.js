// Runs suites of tests, and ends by listing what it skipped and how to get what that needs.
//   node scripts/test.js [everyday] [system] [--strict]
// With --strict, as in CI, a skipped test is a failure.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { lacks } from './needs.js';
import { setUpOrExit } from './setup.js';
import { summarize } from './summary.js';

const SUITES = {
  everyday: {
    steps: [],
    needs: ['chromium', 'firmware', 'pi', 'socat', 'sets'],
    vitest: ['logic', 'hardware'],
    playwright: ['arcade'],
  },
  system: {
    steps: ['engines', 'drivers'],
    needs: ['chromium', 'firefox', 'webkit', 'redis', 'caddy', 'git'],
    vitest: ['system'],
    playwright: ['system', 'chromium', 'firefox', 'webkit'],
  },
};

const REPORT = resolve('test-results/report.json');

/** Runs a test runner that writes `REPORT`, from which `findSkipped` lists each skipped test's file. */
function runTests(words, findSkipped) {
  rmSync(REPORT, { force: true });
  const { status } = spawnSync(process.execPath, words, {
    stdio: 'inherit',
    env: { ...process.env, CAROM_TEST_BUILD: '1', PLAYWRIGHT_JSON_OUTPUT_FILE: REPORT },
  });
  const files = existsSync(REPORT) ? findSkipped(JSON.parse(readFileSync(REPORT, 'utf8'))) : [];
  return { hasPassed: status === 0, skipped: files.map((file) => relative('.', file)) };
}

const choose = (projects) => projects.map((name) => `--project=${name}`);

function runVitest(projects) {
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile=${REPORT}`];
  const words = ['node_modules/vitest/vitest.mjs', 'run', ...reporters, ...choose(projects)];
  return runTests(words, ({ testResults }) =>
    testResults.flatMap(({ name, assertionResults }) =>
      assertionResults.filter(({ status }) => !/passed|failed/.test(status)).map(() => name),
    ),
  );
}

function runPlaywright(projects) {
  const skippedIn = ({ specs = [], suites = [] }) => [
    ...specs.filter(({ tests }) => tests.some(({ status }) => status === 'skipped')),
    ...suites.flatMap(skippedIn),
  ];
  const words = ['node_modules/@playwright/test/cli.js', 'test', '--reporter=list,json'];
  return runTests([...words, ...choose(projects)], (report) =>
    skippedIn(report).map(({ file }) => resolve(report.config.rootDir, file)),
  );
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { strict: { type: 'boolean', default: false } },
});
const gather = (field) => [...new Set(positionals.flatMap((name) => SUITES[name][field]))];

await setUpOrExit(['packages', 'build', ...gather('steps'), ...gather('needs')]);
const missing = gather('needs').filter((name) => lacks(name));
const runs = positionals.flatMap((name) => [
  runVitest(SUITES[name].vitest),
  ...(missing.includes('chromium') ? [] : [runPlaywright(SUITES[name].playwright)]),
]);
const { text, hasPassed } = summarize(runs, missing, values.strict);
console.log(`\n${text}`);
process.exitCode = hasPassed ? 0 : 1;
