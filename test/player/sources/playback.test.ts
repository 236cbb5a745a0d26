import { describe, expect, test } from 'vitest';
import { createMatch } from '../../../src/player/sources/match.js';
import { createReplaySource } from '../../../src/player/sources/replay.js';
import { decodeReplay, encodeReplay } from '../../../src/session/replay/format.js';
import { hashState } from '../../../src/session/hash.js';
import { createHistory } from '../../../src/session/history.js';
import { createVerifier } from '../../../src/session/replay/verifier.js';
import { loadBase, loadRules, RULE_SETS } from '../../catalogue.js';
import { seatPlayer } from '../seat.js';
import { recordBots, recordScript } from '../../session/replay/recorded.js';

function verified(playable, replay) {
  const verifier = createVerifier(createHistory(playable, replay), replay.result);
  verifier.work();
  return verifier;
}

test.each(RULE_SETS)(
  '%s/%s: a seek to any tick, in any order, finds the state that play did',
  async (game, rules) => {
    const { playable, replay, history } = await recordBots(game, rules, 12);
    const straight = createHistory(playable, replay).newCursor();
    const hashes = Array.from({ length: replay.ticks + 1 }, () => {
      const hash = hashState(playable.game, straight.state);
      straight.step();
      return hash;
    });
    expect(hashes.at(-1)).toBe(replay.result.hash);
    const cursor = history.newCursor();
    for (const tick of [900, 899, 898, 0, 1, replay.ticks, 240, 239, 241, 1201, 700]) {
      while (!cursor.seek(tick, () => true));
      expect([cursor.tick, hashState(playable.game, cursor.state)]).toEqual([tick, hashes[tick]]);
    }
  },
);

test('with thousands of balls, snapshots are thinned, and seeking is still right and shows progress', async () => {
  const { playable, replay } = await recordBots('bounce', 'box', 25, { balls: 10_000, pace: 5 });
  let isShortOfTime = false;
  const viewer = createReplaySource(playable, replay, () => () => isShortOfTime);
  viewer.pause();
  viewer.advance(0, 1);
  viewer.seek(2400 - 1);
  const progress = [];
  for (isShortOfTime = true; viewer.seekProgress !== undefined; viewer.advance(0, 1))
    progress.push(viewer.seekProgress);
  // Eight ticks a call: with every snapshot kept, there would be at most 30 calls.
  expect(progress.length).toBeGreaterThan(50);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  isShortOfTime = false;
  viewer.seek(2400);
  viewer.advance(0, 1);
  expect(hashState(playable.game, viewer.state)).toBe(replay.checkpoints[3]);
});

test('a replay that no longer plays the same says from which checkpoint', async () => {
  const { playable, replay } = await recordBots('tennis', 'ping-duel', 30);
  const step = (state, inputs, emit) => {
    playable.game.step(state, inputs, emit);
    if (state.rally === 4) state.longestRally = 99;
  };
  const ticks = Array.from({ length: replay.ticks }, (_, tick) => tick);
  const cursor = createHistory(playable, replay).newCursor();
  const changedAt = ticks.find((tick) => cursor.seek(tick) && cursor.state.rally === 4);
  const matchedUntil = 600 * Math.floor(changedAt / 600);
  expect(verified(playable, replay).difference).toBeUndefined();
  expect(verified({ ...playable, game: { ...playable.game, step } }, replay).difference).toEqual({
    matchedUntil,
    differsAt: matchedUntil + 600,
  });
  expect(
    verified(playable, { ...replay, result: { ...replay.result, score: 9 } }).difference,
  ).toBeDefined();
});

test('points and lost balls are marked', async () => {
  const { game, setup } = await loadRules('bricks', 'pibreaker');
  // Level 4, left alone, scores one point and then loses the ball.
  const { playable, replay } = recordScript({ game, setup: game.levels.select(setup, 3, 3) }, [
    [1, { serve1: 1 }],
    [900],
  ]);
  expect(verified(playable, replay).marks.map(({ kind }) => kind)).toEqual(['point', 'lost']);
});

describe('the viewer', async () => {
  const { playable, replay } = await recordBots('tennis', 'ping-solo', 20);

  test.each([
    [-9, 1 / 16],
    [-1, 1 / 2],
    [0, 1],
    [9, 8],
  ])('%d steps of speed play at %d×', (steps, speed) => {
    const viewer = createReplaySource(playable, replay);
    viewer.changeSpeed(steps);
    for (let now = 0; now <= 2000; now += 20) viewer.advance(now, 1);
    expect(viewer.speed).toBe(speed);
    expect(Math.abs(viewer.tick - 240 * speed)).toBeLessThanOrEqual(1);
  });

  test('stops at the end, and Play then starts again', () => {
    const viewer = createReplaySource(playable, replay);
    viewer.seek(1e9);
    viewer.advance(0, 1);
    expect([viewer.tick, viewer.isPlaying]).toEqual([replay.ticks, false]);
    viewer.resume();
    expect([viewer.tick, viewer.isPlaying]).toEqual([0, true]);
  });

  test('a game taken over goes on from that tick, and is itself a replay that verifies', () => {
    const viewer = createReplaySource(playable, replay);
    viewer.stopAt(700);
    viewer.advance(0, 1);
    const match = createMatch(playable, replay.seed, viewer.takeOver());
    expect(hashState(playable.game, match.session.state)).toBe(
      hashState(playable.game, viewer.state),
    );
    match.controls.key('PageUp', true, 0);
    for (let now = 0; now <= 5000; now += 20) match.advance(now, 1);
    const own = match.replay('mine');
    expect([own.ticks, viewer.tick, verified(playable, own).difference]).toEqual([
      1300,
      700,
      undefined,
    ]);
    expect(own.checkpoints[0]).toBe(replay.checkpoints[0]);
    expect(own.checkpoints[1]).not.toBe(replay.checkpoints[1]);
  });

  test('practice never sets a best, and a real game that does keeps its replay', async () => {
    const kept = [];
    const replays = {
      name: 'game',
      attempt(_, job) {
        job({ encodeReplay });
        const best = store.data['replay/game/usual']?.value;
        kept.push([best && decodeReplay(best.file).result.outcome, best?.result]);
      },
    };
    const { player, store, choose, wait } = seatPlayer(await loadBase('bricks', 'pibreaker'), {
      replays,
    });
    const bots = await recordBots('bricks', 'pibreaker', 20);
    const viewer = createReplaySource(bots.playable, bots.replay);
    viewer.stopAt(bots.replay.ticks);
    viewer.advance(0, 1);
    player.mode.takeOver(viewer.takeOver());
    choose('Resume');
    wait(200);
    player.send({ kind: 'pause' });
    expect(player.presenter.status().scores[0]).toBeGreaterThan(0);
    // The game itself is kept, as practice, and nothing else is.
    expect([Object.keys(store.data), kept]).toEqual([['underway/game'], []]);
    expect(store.data['underway/game'].value).toMatchObject([{ practiceFrom: bots.replay.ticks }]);

    for (const label of ['End game', 'Level selector', '4']) choose(label);
    player.mode.controls.key('Enter', true, 0);
    wait(10_000);
    expect(kept).toEqual([
      ['unfinished', 1],
      ['lost', 1],
      ['lost', 1],
    ]);
  });
});
