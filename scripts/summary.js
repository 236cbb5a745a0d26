import { howToGet, NEEDS } from './needs.js';

/**
 * The last words of a test run, and its verdict.
 * @param {{ hasPassed: boolean, skipped: string[] }[]} runs Each with the file of every skipped test.
 * @param {string[]} missing Keys of `NEEDS`.
 * @param {boolean} isStrict Whether a skipped test is a failure.
 */
export function summarize(runs, missing, isStrict) {
  const skipped = runs.flatMap((run) => run.skipped);
  const lines = [...new Set(skipped)].sort().map((file) => {
    const count = skipped.filter((each) => each === file).length;
    return `Skipped ${count} ${count === 1 ? 'test' : 'tests'} in ${file}`;
  });
  for (const name of missing) {
    lines.push(`Not tested: ${NEEDS[name].purpose}.`, `  To test it: ${howToGet(name)}.`);
  }
  const verdict = (hasPassed, words) => ({ hasPassed, text: [...lines, words].join('\n') });
  if (runs.some((run) => !run.hasPassed)) return verdict(false, 'Some tests failed: see above.');
  if (lines.length === 0) return verdict(true, 'All tests passed, and none was skipped.');
  if (isStrict) return verdict(false, 'With --strict, a skipped test is a failure.');
  return verdict(true, 'All the tests that could run here passed.');
}
