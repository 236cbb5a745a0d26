import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

/** These test the whole product, or what is outside src/. */
const ACROSS_THE_SOURCE = [
  'engines',
  'hardware',
  'own-games',
  'released',
  'replays',
  'scripts',
  'system',
];

/** The folders under `folder` in test/ that src/ does not have. */
const unmirrored = (folder: string): string[] =>
  readdirSync(join('test', folder), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== 'fixtures')
    .map(({ name }) => join(folder, name))
    .flatMap((path) => (existsSync(join('src', path)) ? unmirrored(path) : path));

test('each folder of tests has its folder in src/, but for those that cross the source', () => {
  expect(unmirrored('.').sort()).toEqual(ACROSS_THE_SOURCE);
});
