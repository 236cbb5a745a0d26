import { expect, test } from 'vitest';
import { loadCarom } from './golden-tools/carom.js';
import { listGoldens } from './golden-tools/list.js';
import { studyRows } from './golden-tools/rows.js';
import { findFault, readTraces } from './golden-tools/trace.js';

const carom = await loadCarom((name) => import(/* @vite-ignore */ `../../src/${name}.ts`));
const goldens = await Promise.all(listGoldens().map(carom.openGolden));
const traces = readTraces();

test.each(goldens.map((golden) => [golden.path, golden]))(
  '%s plays as it was recorded',
  (path, golden) => expect(findFault(carom, golden, traces[path])).toBeUndefined(),
);

test('no golden has been deleted', () => {
  expect(listGoldens()).toEqual(Object.keys(traces));
});

test('every row of the rules has a golden', async () => {
  const missed = (await studyRows(carom)).missedBy(goldens);
  expect([...missed], 'CONTRIBUTING.md says how to record one').toEqual([]);
}, 180_000);

test('a power-up that is added to the rules is a row that no golden reaches', async () => {
  const name = 'bricks/pibreaker';
  const { game, setup } = await carom.baseOf(name);
  const powerUps = { ...setup.rules.powerUps, novel: setup.rules.powerUps.freeze };
  const grown = { game, setup: { ...setup, rules: { ...setup.rules, powerUps } } };
  const CATALOGUE = [{ game: 'bricks', ruleSets: [{ rules: 'pibreaker' }] }];
  const rows = await studyRows({ ...carom, CATALOGUE, baseOf: () => grown });
  const missed = rows.missedBy(goldens.filter(({ replay }) => replay.name === name));
  expect([...missed].filter((row) => row.startsWith(name))).toEqual([
    `${name}: power-up novel acts`,
  ]);
});
