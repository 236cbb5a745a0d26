import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { loadSet, readLevelFile } from '../../src/catalogue/level-sets.js';
import { hashState } from '../../src/session/hash.js';
import { setOf, visit as visitWith } from './visit.js';

const ROW = 'R R R R R R R R R R R R R\n';
const visit = (base, data = {}, options = {}) => visitWith(base, structuredClone(data), options);
const hashOf = ({ mode: { match } }) => hashState(match.playable.game, match.session.state);

test('a level won keeps its stars, leads to the next, and opens one more', async () => {
  const base = setOf('campaign', 'R', ROW, ROW, ROW, ROW);
  const { player, choose, playWell, labels, data } = await visit(base);
  choose('Start');
  playWell(20_000);
  expect([player.menu().stars, labels().slice(0, 3)]).toEqual([
    { won: 3, of: 3 },
    ['Next level', 'Play again', 'Level selector'],
  ]);
  choose('Next level');
  expect(player.presenter.status()).toMatchObject({ level: 2, phase: 'serving' });

  const again = await visit(base, data);
  expect([again.labels()[0], again.player.menu().lines]).toEqual([
    'Continue: level 2',
    ['3 of 15 stars', 'High score 100'],
  ]);
  again.choose('Level selector');
  const { items, cursor } = again.player.menu();
  expect([cursor, items.slice(0, 5).map(({ isLocked }) => isLocked)]).toEqual([
    1,
    [false, false, false, false, true],
  ]);
});

test('a game that was left resumes on the very tick, paused, if its options are still the chosen ones', async () => {
  const base = setOf('lbreakout', ROW + ROW);
  const first = await visit(base, {}, { difficulty: 'kids' });
  first.launch();
  first.player.mode.controls.key('KeyA', true, 0);
  first.wait(5500);
  first.player.send({ kind: 'pause' });

  expect((await visit(base, first.data)).labels()[0]).toBe('Start');
  const second = await visit(base, first.data, { difficulty: 'kids' });
  second.choose('Continue');
  expect([
    second.player.screen.kind,
    hashOf(second.player),
    second.player.mode.game.values.difficulty,
  ]).toEqual(['paused', hashOf(first.player), 'kids']);
  expect(second.player.mode.match.replay('')).toEqual(first.player.mode.match.replay(''));
  second.choose('End game');
  expect((await visit(base, second.data)).labels()[0]).toBe('Start');
});

test('a crash loses at most five seconds', async () => {
  const { launch, wait, data, player } = await visit(
    setOf('lbreakout', ROW),
    {},
    { difficulty: 'kids' },
  );
  launch();
  wait(12_000);
  expect(player.mode.match.recording.ticks - data['underway/game'].value[0].ticks).toBeLessThan(
    600,
  );
});

test('a skip from the pause menu goes on with the score and lives, and clears nothing', async () => {
  const { player, launch, wait, choose, data } = await visit(setOf('lbreakout', ROW, ROW));
  launch();
  Object.assign(player.mode.match.session.state, { score: 1000, lives: 2 });
  player.send({ kind: 'pause' });
  choose('Skip level');
  wait(100);
  expect([player.menu().title, data['progress/game'].value]).toEqual([
    'Level skipped',
    [['L0', 0]],
  ]);
  choose('Next level');
  expect(player.presenter.status()).toMatchObject({ level: 2, lives: 2, scores: [900] });
  expect(player.mode.match.playable.setup.levels).toHaveLength(1);
});

test('a saved game that is damaged begins its level again', async () => {
  const value = { level: 1, options: {}, setup: 7, seed: 1, ticks: 9, tracks: [] };
  const { player, choose } = await visit(setOf('campaign', ROW, ROW), {
    'underway/game': { version: 1, value },
  });
  choose('Continue: level 2');
  expect(player.presenter.status()).toMatchObject({ level: 2, phase: 'serving' });
});

test('version 1 progress, and a version 1 game under way, open whole', async () => {
  const { data, hash } = JSON.parse(readFileSync('test/saves/fixtures/course-1.json', 'utf8'));
  const { player, choose, troubles } = await visit(setOf('campaign', 'W', 'R'), data);
  expect(player.menu().lines).toContain('3 of 6 stars');
  choose('Continue: level 2');
  expect([hashOf(player), troubles]).toEqual([hash, []]);
});

test('a set is checked once, and again only when an option changes', async () => {
  const base = setOf('lbreakout', ROW, ROW);
  const apply = vi.fn(base.game.options.apply);
  const game = { ...base.game, options: { ...base.game.options, apply } };
  const { player, choose } = await visit({ ...base, game });
  for (const label of ['Level selector', 'Back', 'Start']) choose(label);
  expect(apply).toHaveBeenCalledTimes(1);
  const { name, values } = player.mode.game.options[0];
  player.mode.setOption(name, values.at(-1));
  expect(apply).toHaveBeenCalledTimes(2);
});

test('the selector names the level under the cursor, and its world', async () => {
  const text = `rules: campaign\nworld: Meadow\nlevel: Kite\n${ROW}world: Reef\nlevel: Crab\n${ROW}`;
  const { player, choose, item } = await visit(
    loadSet(readLevelFile({ name: '', bytes: Buffer.from(text) })),
  );
  choose('Level selector');
  expect(player.menu().lines).toEqual(['Meadow · Kite']);
  item('2').preview();
  expect(player.menu().lines).toEqual(['Reef · Crab']);
});

test('where levels have no stars, one that won three under other rules counts once', async () => {
  const data = { 'progress/game': { version: 1, value: [['L0', 3]] } };
  const { player } = await visit(setOf('lbreakout', ROW, ROW), data);
  expect(player.menu().lines).toEqual(['1 of 2 cleared']);
});
