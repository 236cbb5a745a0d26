import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fromJson } from '../../src/saves/record-json.js';
import { packSetup, SAVED_GAMES, unpackSetup } from '../../src/saves/saved-games.js';
import { createReplaySource } from '../../src/player/sources/replay.js';
import { playableOf } from '../../src/session/replay/replay.js';
import { loadBase } from '../catalogue.js';
import { setOf, settled, visit } from './visit.js';

const ROW = 'R R R R R R R R R R R R R\n';
const [QUICK, LONG] = ['X R', ROW + ROW];
const standingOf = ({ player }) => [
  player.presenter.status().level,
  player.presenter.status().scores[0],
];
const hasScored =
  (tab, over = 0) =>
  () =>
    tab.player.presenter.status().scores[0] > over;

/** Clears level 1, and leaves level 2 in the middle of a rally. */
async function reachLevel2(base, options = {}, host = {}) {
  const tab = await visit(base, {}, options, host);
  tab.choose('Start');
  tab.playWell(90_000);
  const [, entered] = standingOf(tab);
  tab.choose('Next level');
  tab.playWell(60_000, hasScored(tab, entered));
  tab.player.send({ kind: 'pause' });
  await settled();
  expect([entered > 0, tab.player.presenter.status().phase]).toEqual([true, 'playing']);
  return { ...tab, entered, hash: tab.player.mode.match.hash(), score: standingOf(tab)[1] };
}

describe('a game under way is kept', () => {
  test('through a visit to another mode', async () => {
    const base = setOf('co-op', QUICK, LONG);
    const { data, hash } = await reachLevel2(base, { top: 'medium' });
    const forTwo = await visit(base, data, { top: 'person' });
    forTwo.player.mode.play();
    expect(standingOf(forTwo)).toEqual([2, 0]);
    forTwo.playWell(2000);
    forTwo.player.lookAway();
    const forOne = await visit(base, data, { top: 'medium' });
    forOne.player.mode.play();
    expect(forOne.player.mode.match.hash()).toBe(hash);
  });

  test('through a change of difficulty, and the list of saved games changes it back', async () => {
    const base = setOf('lbreakout', QUICK, LONG);
    const { player, pick, labels, hash, score } = await reachLevel2(base);
    for (const label of ['Options', 'Difficulty', 'Done', 'Saved games (1)']) pick(label);
    expect(labels()).toEqual([`Level 2 · Score ${score} · Difficulty: Easy`, 'Back']);
    pick('Level 2');
    expect([player.mode.match.hash(), player.mode.game.values.difficulty]).toEqual([hash, 'easy']);
  });

  test('when a cleared level is played again, with the score that it was entered with', async () => {
    const base = setOf('campaign', QUICK, QUICK, LONG);
    const tab = await visit(base);
    const scores = ['Start', 'Next level'].map((label) => {
      tab.choose(label);
      tab.playWell(90_000);
      return standingOf(tab)[1];
    });
    tab.choose('Play again');
    expect(standingOf(tab)).toEqual([2, scores[0]]);
    const later = await visit(base, tab.data);
    later.choose('Continue: level 3');
    expect(standingOf(later)).toEqual([3, scores[1]]);
  });

  test('by each of two tabs that go on from it', async () => {
    const base = setOf('campaign', QUICK, LONG);
    const { data } = await reachLevel2(base);
    const tabs = [await visit(base, data), await visit(base, data)];
    const hashes = tabs.map(({ player, playWell }, index) => {
      player.mode.play();
      player.send({ kind: 'resume' });
      playWell(500 * (index + 1));
      player.send({ kind: 'pause' });
      return player.mode.match.hash();
    });
    expect(data['underway/game'].value.map(({ hash }) => hash)).toEqual(hashes.toReversed());
  });

  test.each([
    ['bricks', 'pibreaker'],
    ['tennis', 'pronguino'],
    ['pencil', 'wars'],
    ['matrix', 'dots'],
  ])('in %s/%s, which resumes paused on its very tick', async (game, rules) => {
    const base = await loadBase(game, rules);
    const first = await visit(base);
    first.choose('Start');
    first.playWell(8000);
    first.player.lookAway();
    const { player, labels, pick } = await visit(base, first.data);
    expect(labels()[1]).toBe('New game');
    pick('Continue');
    expect(player.screen.kind).toBe('paused');
    expect(player.mode.match.replay('')).toEqual(first.player.mode.match.replay(''));
  });

  test('but not in a toy, where nothing can be won', async () => {
    const { choose, playWell, player, data } = await visit(await loadBase('bounce', 'box'));
    choose('Start');
    playWell(6000);
    player.lookAway();
    expect(Object.keys(data).filter((key) => key.startsWith('underway'))).toEqual([]);
  });

  test('when a replay is taken over, and so are the practice and the last replay', async () => {
    const base = await loadBase('matrix', 'random');
    const first = await visit(base);
    first.launch();
    first.wait(120_000, 100);
    const replay = first.player.mode.match.replay('game');
    const viewer = createReplaySource(playableOf(base.game, replay), replay);
    viewer.stopAt(60);
    viewer.advance(0, 1);
    first.player.mode.takeOver(viewer.takeOver());
    first.choose('Resume');
    first.playWell(500);
    first.player.lookAway();
    const practice = first.player.mode.match.replay('');
    // Ending a second practice must leave the first.
    first.player.mode.takeOver(viewer.takeOver());
    first.choose('End game');
    await settled();

    const { player, pick, watch } = await visit(base, first.data);
    expect(await watch('Watch your last game')).toEqual(replay.result);
    pick('Saved games');
    pick('Practice');
    expect([player.mode.note, player.mode.match.replay('')]).toEqual(['practice', practice]);
  });
});

describe('a saved game is checked', () => {
  const base = setOf('campaign', QUICK, LONG);

  test('and if it plays differently now, its level starts again with its score and lives', async () => {
    const { data, entered, player } = await reachLevel2(base);
    const step = (state, _, emit) => base.game.step(state, {}, emit);
    const changed = { ...base, game: { ...base.game, step } };
    const later = await visit(changed, data);
    later.pick('Continue');
    expect(later.player.presenter.status()).toMatchObject({
      phase: 'serving',
      level: 2,
      scores: [entered],
      lives: player.presenter.status().lives,
    });
    expect(later.player.menu().lines[0]).toMatch(/no longer plays as it was saved.*starts again/);
  });

  test('and if it is from a newer Carom, it is neither played nor lost', async () => {
    const { data } = await reachLevel2(base);
    const [saved] = data['underway/game'].value;
    saved.setup = packSetup({ ...unpackSetup(saved.setup), revision: 999 });
    const before = structuredClone(data);
    const { player, pick } = await visit(base, data);
    pick('Continue');
    expect([player.mode.match, data]).toEqual([undefined, before]);
    expect(player.menu().lines[0]).toMatch(/kept, but it was made by a newer Carom/);
  });

  test('and follows its level through an edit of the set', async () => {
    const { data, entered, score } = await reachLevel2(base, {}, { levelIds: ['a', 'b'] });
    async function continueIn(levelIds, ...grids) {
      const edited = setOf('campaign', ...grids);
      const tab = await visit(edited, structuredClone(data), {}, { levelIds });
      tab.pick('Continue');
      return [...standingOf(tab), tab.player.menu().lines[0].split(',')[0]];
    }
    expect([
      await continueIn(['c', 'a', 'b'], ROW, QUICK, LONG),
      await continueIn(['a', 'b'], QUICK, ROW),
      await continueIn(['a'], QUICK),
    ]).toEqual([
      [3, score, 'Just as you left it.'],
      [2, entered, 'This level has been edited'],
      [1, entered, 'The level that you were on has been deleted'],
    ]);
  });
});

test('a backup adds the games that are not here, and of two moments of one game the later stays', () => {
  const game = (run, level, ticks) => ({ run, seed: run + level, level, ticks, options: {} });
  expect(
    SAVED_GAMES.merge(
      [game(1, 0, 90), game(2, 1, 90), game(3, 0, 5)],
      [game(1, 2, 0), game(2, 1, 10), game(3, 0, 5), game(4, 0, 1)],
    ),
  ).toEqual([game(2, 1, 90), game(3, 0, 5), game(1, 2, 0), game(4, 0, 1)]);
});

test('a backup never costs a game that has parted from another of its run', () => {
  const game = (seed, level, ticks) => ({ run: 1, seed, level, ticks, options: {} });
  const [playedAgain, nextLevel] = [game(77, 0, 90), game(2, 1, 0)];
  const twoTabs = [game(1, 0, 50), game(1, 0, 90)];
  expect(SAVED_GAMES.merge([playedAgain], [nextLevel])).toEqual([playedAgain, nextLevel]);
  for (const games of [[playedAgain, nextLevel], twoTabs]) {
    expect(SAVED_GAMES.merge(games, games)).toEqual(games);
    expect(SAVED_GAMES.merge(games, games.slice(1))).toEqual(games);
    expect(SAVED_GAMES.merge(games.slice(1), games)).toEqual(games.toReversed());
  }
});

describe('an assist', () => {
  async function withPreferences(base, preferences) {
    return visit(base, { preferences: { version: 1, value: preferences } });
  }

  test.each([
    ['matrix', 'random', { isWide: true }, undefined],
    ['pencil', 'wars', { isWide: true, hasSonar: true }, undefined],
    ['matrix', 'random', { hasSonar: true }, 'assisted'],
    ['tennis', 'ping-solo', { isWide: true }, 'assisted'],
  ])('counts in %s/%s only if it acts there: %j', async (game, rules, preferences, note) => {
    const { player, choose, playWell } = await withPreferences(
      await loadBase(game, rules),
      preferences,
    );
    expect(player.mode.note).toBe(note);
    choose('Start');
    playWell(500);
    expect([player.mode.note, player.mode.progress.ranking]).toEqual([note, note ?? 'usual']);
  });

  test('is taken from the settings as they are, when a level is played again', async () => {
    const tab = await withPreferences(setOf('campaign', QUICK, QUICK), { hasAimLine: true });
    async function clear(label, preferences = {}) {
      await tab.saves.savePreferences(preferences);
      tab.player.mode.followPreferences();
      tab.choose(label);
      const { width } = tab.player.mode.match.session.state.paddles[0];
      tab.playWell(90_000);
      return [tab.player.mode.progress.origin.assisted, width > 84];
    }
    expect([
      await clear('Start'),
      await clear('Play again', { hasAimLine: false }),
      await clear('Next level'),
      await clear('Play again', { isWide: true }),
      await clear('Play again', { isWide: false }),
    ]).toEqual([
      ['throughout', false],
      [undefined, false],
      [undefined, false],
      ['late', true],
      ['late', false],
    ]);
  });

  test('that comes on late leaves the game in one table, with what it had scored by then', async () => {
    const tab = await visit(await loadBase('bricks', 'classic'));
    const { player, saves } = tab;
    tab.choose('Start');
    tab.playWell(60_000, hasScored(tab));
    player.send({ kind: 'pause' });
    const [, unaided] = standingOf(tab);
    await saves.savePreferences({ speed: 0.85 });
    player.mode.followPreferences();
    player.send({ kind: 'resume' });
    tab.playWell(60_000, hasScored(tab, unaided));
    player.send({ kind: 'pause' });
    const tables = ['usual', 'assisted'].map((ranking) => saves.results.topTen(ranking));
    expect(tables).toMatchObject([[{ value: unaided }], []]);
    expect([saves.results.best('usual'), player.mode.note]).toEqual([unaided, 'assisted']);
  });
});

test('a new game asks the host first, which may have a newer level', async () => {
  let isStale = false;
  const { player, launch, wait, choose } = await visit(
    setOf('daily', LONG),
    {},
    {},
    { renew: () => isStale },
  );
  launch();
  for (let life = 0; life < 200 && player.screen.kind === 'playing'; life++) {
    for (const isDown of [true, false]) player.mode.controls.key('Enter', isDown, 0);
    player.mode.controls.key('KeyA', true, 0);
    wait(2000, 100);
  }
  isStale = true;
  choose('Try again');
  expect(player.screen.kind).toBe('over');
});

test('the seats that a game is started with are remembered, and its other options are not', async () => {
  const base = await loadBase('tennis', 'ping-duel');
  const { choose, saves } = await visit(base, {}, { left: 'hard', balls: 7 });
  choose('Start');
  expect(saves.options).toEqual({ left: 'hard', right: 'person' });
});

test('version 2 saved games and keys, and a version 1 last replay, open whole', async () => {
  const text = readFileSync('test/saves/fixtures/saved-games-2.json', 'utf8');
  const { data, hash, last } = fromJson(text);
  const base = await loadBase('tennis', 'ping-duel');
  const { player, pick, watch, troubles } = await visit(base, data, { balls: 1 });
  const watched = await watch('Watch your last game');
  pick('Continue');
  expect([player.mode.match.hash(), watched.hash, troubles]).toEqual([hash, last, []]);
  expect(player.mode.controls.channels[0].less).toEqual(['KeyJ']);
});
