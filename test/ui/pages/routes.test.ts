import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { CATALOGUE } from '../../../src/catalogue/catalogue.js';
import { linkTo, readAddress, ROUTES } from '../../../src/ui/pages/routes.js';

const filesIn = (folder: string) => readdirSync(folder, { recursive: true, encoding: 'utf8' });
const read = (file: string) => readFileSync(file, 'utf8');

test('each route has one page, and each page one route', () => {
  const pages = filesIn('src/ui/pages').filter((file) => file.endsWith('-page.tsx'));
  expect(pages.map((file) => basename(file, '-page.tsx')).sort()).toEqual(
    Object.keys(ROUTES).sort(),
  );
});

test.each([
  ['', 'home', {}],
  ['#', 'home', {}],
  ['#/', 'home', {}],
  ['#/play/bricks', 'game', { game: 'bricks' }],
  ['#/play/bricks/co-op/', 'game', { game: 'bricks', rules: 'co-op' }],
  ['#/replay/', 'replay', {}],
  ['#/replay/a-_0', 'replay', { text: 'a-_0' }],
  ['#/sets/', 'sets', {}],
  ['#/sets/served', 'served-sets', {}],
  ['#/set/own-1f/12', 'set', { id: 'own-1f', level: '12' }],
  ['#/level/a-_0', 'level', { text: 'a-_0' }],
  ['#/edit', 'editor', {}],
  ['#/edit/own-1f', 'editor', { id: 'own-1f' }],
  ['#/edit/level/a-_0', 'level-editor', { text: 'a-_0' }],
  ['#/online/tennis/pronguino', 'online', { game: 'tennis', rules: 'pronguino' }],
  ['#/room/', 'room', {}],
  ['#/room/ABCD-2345', 'room', { code: 'ABCD-2345' }],
  ['#/data', 'data', {}],
])('"%s" is the page %s, whose link leads back to it', (hash, name, params) => {
  expect(readAddress(hash)).toEqual({ name, params, query: {} });
  expect(readAddress(linkTo(name, params))).toEqual({ name, params, query: {} });
});

test("a game's options travel in its link, whatever they hold", () => {
  const query = { left: 'hard', note: 'a/b?c&d' };
  expect(readAddress(linkTo('game', { game: 'tennis' }, query)).query).toEqual(query);
});

test.each(['#/nowhere', '#/play', '#/sets/other', '#/data/1'])('"%s" is no address', (hash) => {
  expect(() => readAddress(hash)).toThrow('there is no such address');
});

test("the bundler's settings name no game, no rule set and no page's file", () => {
  const files = [
    'vite.config.ts',
    ...filesIn('scripts/build').map((file) => `scripts/build/${file}`),
  ];
  const words = files.flatMap((file) => read(file).match(/[\w-]+/g));
  const names = [
    ...CATALOGUE.flatMap(({ game, ruleSets }) => [game, ...ruleSets.map(({ rules }) => rules)]),
    ...Object.keys(ROUTES).map((name) => `${name}-page`),
  ];
  expect(words.filter((word) => names.includes(word.replace(/-$/, '')))).toEqual([]);
});

test('the page is split by route, game, level file, inspector, online play, Arduino and replay files, and nowhere else', () => {
  const splitting = filesIn('src')
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /\.tsx?$/.test(file) && !/^(cli|platform\/node|hosts\/(?!web))/.test(file))
    .filter((file) => /\bimport(\(|\.meta\.glob)/.test(read(`src/${file}`)));
  expect(splitting.sort()).toEqual([
    'catalogue/catalogue.ts',
    'hosts/web/router.tsx',
    'ui/inspector/lazy-inspector.ts',
    'ui/pages/built-in-levels.ts',
    'ui/pages/online/lobby.tsx',
    'ui/player/lazy-arduino.ts',
    'ui/replay/replay-host.ts',
  ]);
});
