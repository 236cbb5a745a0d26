// The manual points only at things that are there.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : [])),
];
/** The reader makes these, in CONTRIBUTING.md's walkthroughs. */
const MADE_BY_READER = /keepy|bounty|sudden/;

const textOf = (page) => readFileSync(page, 'utf8');
const proseOf = (page) => textOf(page).replace(/^ *```[^]*?^ *```/gm, '');
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** As GitHub makes them from the headings. */
const anchorsOf = (page) =>
  found(proseOf(page), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('each link in %s leads to a file, and to a heading in it', (page) => {
  const links = found(proseOf(page), /(?:\]\(|src=")(?!https?:)([^)"]+)/g);
  const broken = links.filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test.each(PAGES)('each source path that %s names exists', (page) => {
  const source = /(?<![\w/.-])((?:src|test|e2e|bench|scripts|firmware|examples)\/[\w/.-]*[\w/])/g;
  const paths = found(textOf(page), source).filter((path) => !MADE_BY_READER.test(path));
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});

test.each(PAGES)('each npm script that %s names exists', (page) => {
  const { scripts } = JSON.parse(textOf('package.json'));
  const named = found(textOf(page), /npm\s+run\s+([\w:]*\w)/g);
  expect(named.filter((name) => !(name in scripts))).toEqual([]);
});
