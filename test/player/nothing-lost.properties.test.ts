// Walks the menus at random, with reloads and play between, against a model of what has been earned.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { select } from '../../src/menus/menu.js';
import { createHistory } from '../../src/session/history.js';
import { decodeReplay } from '../../src/session/replay/format.js';
import { playableOf } from '../../src/session/replay/replay.js';
import { loadBase } from '../catalogue.js';
import { setOf, settled, visit } from './visit.js';

const WIDE = 'R R R R R R R R R R R R R\n';
const GAMES = {
  'a course with stars and seats': async () => setOf('co-op', 'X R', 'R X R', WIDE),
  'a course with skips and difficulties': async () => setOf('lbreakout', 'X R', WIDE, 'R X R'),
  'a game of many levels': async () => setOf('classic', '1', '3 3 3 3 3 3', '1'),
  'a duel': () => loadBase('tennis', 'ping-duel'),
  'an LED game': () => loadBase('matrix', 'random'),
};
/** It needs a browser, and changes nothing. */
const ELSEWHERE = /^Save replay$/;

const step = fc.oneof(
  { weight: 10, arbitrary: fc.record({ kind: fc.constant('press'), at: fc.nat(11) }) },
  { weight: 4, arbitrary: fc.record({ kind: fc.constant('play'), seconds: fc.nat(12) }) },
  { weight: 4, arbitrary: fc.record({ kind: fc.constantFrom('reload', 'options', 'back') }) },
  { weight: 1, arbitrary: fc.record({ kind: fc.constant('level'), at: fc.nat(2) }) },
  { weight: 1, arbitrary: fc.record({ kind: fc.constantFrom('idle', 'assist') }) },
);

function sightOf(player) {
  const { options, values } = player.mode.game;
  const { level = 1, scores } = player.presenter.status();
  const rules = options.filter(({ affects }) => affects === 'rules');
  const mode = rules.map(({ name }) => values[name]).join();
  return { mode, level, score: scores[0], hash: player.mode.match.hash() };
}

/** A game that waits at its next level has no hash yet, and may have been bettered since. */
const isSightOf = (owed, seen) =>
  owed.mode === seen.mode &&
  (owed.hash ? owed.hash === seen.hash : owed.level === seen.level && seen.score >= owed.score);

/** Every game that a newcomer to this store can open from the menus. */
async function gamesIn(base, data) {
  const found = [];
  for (let index = 0; ; index++) {
    const { player, labels, pick } = await visit(base, structuredClone(data));
    const hasList = labels().some((label) => label.startsWith('Saved games'));
    if (hasList) pick('Saved games');
    const games = player
      .menu()
      .items.filter(({ label }) => (hasList ? label !== 'Back' : label.startsWith('Continue')));
    if (index >= games.length) return found;
    select(games[index]);
    found.push(sightOf(player));
  }
}

async function walk(base, steps) {
  const data = {};
  const model = { games: [], stars: new Map(), best: 0, mostGames: 0 };
  let tab = await visit(base, data);
  let current = { match: undefined, owed: [] };
  const levelCount = base.game.levels?.course?.(base.setup) ? base.setup.levels.length : 0;

  function follow(label?: string) {
    const { player } = tab;
    if (label === 'End game') current.owed = [];
    if (player.mode.match !== current.match) {
      model.games.push(...current.owed);
      const seen = player.mode.match && sightOf(player);
      const resumed = model.games.filter((owed) => seen && isSightOf(owed, seen));
      model.games = model.games.filter((owed) => !resumed.includes(owed));
      current = { match: player.mode.match, owed: resumed };
    }
    // Two computers make nobody's game.
    if (!player.mode.match || player.mode.controls.channels.length === 0) return;
    const { phase, outcome, stars, feat } = player.presenter.status();
    const seen = sightOf(player);
    if (phase === 'playing' || (current.owed[0]?.hash && phase !== 'over')) current.owed = [seen];
    if (player.mode.note === undefined && current.owed.length > 0)
      model.best = Math.max(model.best, feat?.value ?? 0);
    if (phase !== 'over' || current.isDone) return;
    current = { ...current, owed: [], isDone: true };
    if (outcome === 'lost' || levelCount === 0) return;
    model.stars.set(seen.level, Math.max(stars, model.stars.get(seen.level) ?? 0));
    if (seen.level < levelCount)
      model.games.push({ mode: seen.mode, level: seen.level + 1, score: seen.score });
  }

  for (const { kind, at, seconds } of [...steps, { kind: 'reload' }]) {
    const { player, saves } = tab;
    let label;
    // The first item of each menu but Options leads toward play.
    while (kind === 'play' && player.screen.kind !== 'playing') {
      if (player.screen.kind === 'options') player.menu().back();
      else select(player.menu().items[0]);
      follow();
    }
    if (kind === 'play')
      for (let half = 0; half < 2 * seconds; half++) {
        tab.playWell(500);
        follow();
      }
    // As a link to a level of a set does.
    if (kind === 'level' && base.game.levels && player.screen.kind !== 'playing')
      player.mode.play(at);
    if (kind === 'idle') tab.wait(4000, 100);
    if (kind === 'options') player.send({ kind: 'open', overlay: { kind: 'options' } });
    if (kind === 'back') player.menu()?.back?.();
    if (kind === 'assist') {
      await saves.savePreferences({ hasAimLine: !saves.preferences.hasAimLine });
      player.mode.followPreferences();
    }
    if (kind === 'press' && player.screen.kind === 'playing') player.send({ kind: 'pause' });
    else if (kind === 'press') {
      const items = player.menu().items.filter((item) => !ELSEWHERE.test(item.label));
      label = items[at % items.length].label;
      select(items[at % items.length]);
    }
    follow(label);
    await settled();
    if (player.screen.kind === 'replay') player.send({ kind: 'back' });
    expect(tab.troubles).toEqual([]);
    if (kind !== 'reload') continue;

    player.lookAway();
    await settled();
    tab = await visit(base, data);
    follow();
    model.mostGames = Math.max(model.mostGames, model.games.length);
    const found = await gamesIn(base, data);
    expect(model.games.filter((owed) => !found.some((seen) => isSightOf(owed, seen)))).toEqual([]);
    for (const [level, stars] of model.stars)
      expect(tab.saves.course.stars.get(`L${level - 1}`)).toBe(stars);
    expectResultsToAgree(base, data, model.best);
  }
  return model;
}

function expectResultsToAgree(base, data, earned) {
  const bests = Object.entries(data['best/game']?.value ?? {});
  const entries = bests.flatMap(([ranking]) => data[`top/game/${ranking}`].value);
  expect(Math.max(0, ...entries.map(({ value }) => value))).toBeGreaterThanOrEqual(earned);
  expect(new Set(entries.map(({ id }) => id)).size).toBe(entries.length);
  for (const [ranking, best] of bests) {
    const { result, file } = data[`replay/game/${ranking}`].value;
    expect([data[`top/game/${ranking}`].value[0].value, result]).toEqual([best, best]);
    const replay = decodeReplay(file);
    const cursor = createHistory(playableOf(base.game, replay), replay).newCursor();
    cursor.seek(replay.ticks);
    expect(base.game.status(cursor.state).feat.value).toBe(best);
  }
}

test.each(Object.keys(GAMES))(
  'no walk through %s loses a game, a star or a score',
  async (name) => {
    const base = await GAMES[name]();
    const models = [];
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 60 }), async (steps) => {
        models.push(await walk(base, steps));
      }),
      { numRuns: Number(process.env.RUNS) / 30, endOnFailure: true },
    );
    // The walks had something to lose.
    expect(models.some(({ mostGames }) => mostGames > 1)).toBe(true);
    expect(models.some(({ best }) => best > 0)).toBe(true);
  },
);
