import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MUTANTS } from './golden-tools/mutants.js';

test.each(MUTANTS)('the change "%s" has exactly one place in %s', (_name, file, from) => {
  expect(readFileSync(`src/${file}`, 'utf8').split(from).length - 1).toBe(1);
});
