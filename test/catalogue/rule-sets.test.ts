import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findGame, findRuleSet, loadGame } from '../../src/catalogue/catalogue.js';
import { walled } from '../../src/games/bricks/art/walled-theme.js';
import { loaderOf } from '../../src/games/bricks/load.js';
import { classic } from '../../src/games/bricks/rule-sets/classic.js';
import { simulate } from '../../src/session/simulate.js';
import { loadBase, RULE_SETS } from '../catalogue.js';

test('a rule set that only this test knows plays from its file and its entry', async () => {
  const level = { title: 'One', columns: 10, cells: [{ column: 4, row: 0, brick: 'block-1' }] };
  const file = { load: loaderOf({ ...classic, name: 'sudden', lives: 1 }, walled, () => [level]) };
  const entry = { rules: 'sudden', module: async () => file, title: 'Sudden', tagline: '' };
  const bricks = findGame('bricks');
  const game = { ...bricks, ruleSets: [...bricks.ruleSets, entry] };
  const loaded = await loadGame(game, { rules: 'sudden' });
  expect([loaded.rules, loaded.setup.rules.lives]).toEqual(['sudden', 1]);
  expect(simulate(loaded, 1, 120)).toMatchObject({ outcome: 'won', score: 100 });
});

test('the files of rule sets and the entries of the catalogue match, one to one', () => {
  const files = readdirSync('src/games').flatMap((game) =>
    readdirSync(`src/games/${game}/rule-sets`).map((file) => `${game}/${file}`),
  );
  expect(files.sort()).toEqual(RULE_SETS.map(([game, rules]) => `${game}/${rules}.ts`).sort());
});

test.each(['vite.config.ts', 'src/games/bricks/load.ts'])('%s names no rule set', (file) => {
  const words = readFileSync(file, 'utf8').split(/[^\w-]+/);
  expect(RULE_SETS.filter(([, rules]) => words.includes(rules))).toEqual([]);
});

test.each(RULE_SETS)('%s/%s declares its seats, and its presets fill them', async (name, rules) => {
  const { game, setup } = await loadBase(name, rules);
  expect(game.seats, 'a built-in game needs `seats`').toBeTypeOf('function');
  const seats = game.seats(setup);
  const options = seats.flatMap(({ option }) => option ?? []);
  const { presets = { alone: {} } } = findRuleSet(findGame(name), rules);
  for (const values of Object.values(presets)) expect(Object.keys(values)).toEqual(options);
  for (const { seat } of game.channels(setup)) expect(seat).toBeLessThan(seats.length);
});
