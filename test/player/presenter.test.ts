import { afterEach, describe, expect, test, vi } from 'vitest';
import { createRandom, randomBetween } from '../../src/contract/random.js';
import { setEffects } from '../../src/games/bricks/effects.js';
import { hashBytes } from '../../src/session/hash.js';
import { loadBase } from '../catalogue.js';
import { bricks } from '../../src/games/bricks/level-file-rules.js';
import { campaign } from '../../src/games/bricks/rule-sets/campaign.js';
import { placeBall, setBallVelocity } from '../../src/physics/index.js';
import { setupOf } from '../games/bricks/table.js';
import { film, seat } from './filmed-seat.js';
import { seatPlayer } from './seat.js';

test('tones rise with each brick, come from its side, and settle at the paddle', () => {
  const seated = seat({
    game: bricks,
    setup: setupOf('R . . . . . R R R R R R R\n' + 'R\n'.repeat(3), campaign),
  });
  seated.launch();
  const { state } = seated.player.mode.match.session;
  setEffects(state, [{ powerUp: 'energy', left: 999 }]);
  const [ball] = state.balls;
  placeBall(state.world, ball.id, 24, 200);
  setBallVelocity(state.world, ball.id, 0, -330);
  seated.wait(400);
  const breaks = seated.voices.filter(({ tones }) => tones === bricks.sounds({}).break);
  expect(breaks.map(({ pitch }) => Math.round(12 * Math.log2(pitch)))).toEqual([0, 2, 4, 7]);
  expect(breaks.every(({ pan }) => pan < -0.5)).toBe(true);
});

test('time slows as a ball closes on the last brick, and not before', () => {
  const ticksIn = (grid: string) => {
    const seated = seat({ game: bricks, setup: setupOf(grid, campaign) });
    seated.launch();
    const { session } = seated.player.mode.match;
    placeBall(session.state.world, 0, 24, 138);
    setBallVelocity(session.state.world, 0, 0, -330);
    const from = session.tick;
    seated.wait(100, 10);
    return session.tick - from;
  };
  expect([ticksIn('R R'), ticksIn('R')]).toEqual([12, expect.closeTo(4, -0.3)]);
});

test('a count of three leads back into a rally, which stands still until then', () => {
  const { player, launch, choose, wait } = seat({ game: bricks, setup: setupOf('B') });
  launch();
  player.send({ kind: 'pause' });
  choose('Resume');
  const { session } = player.mode.match;
  const { tick } = session;
  expect([20, 400, 400].map((ms) => (wait(ms), player.presenter.count))).toEqual([3, 2, 1]);
  expect(session.tick).toBe(tick);
  wait(500);
  expect([player.presenter.count, session.tick > tick]).toEqual([0, true]);
});

describe('a replay has the effects and sounds of the live game', () => {
  afterEach(() => vi.restoreAllMocks());

  /** Shards fly at random, so each take gets the same chance. */
  function take(seated) {
    const random = createRandom(1);
    vi.spyOn(Math, 'random').mockImplementation(() => randomBetween(random, 0, 1));
    const shoot = film(seated, 0.25);
    const pictures = Array.from({ length: 240 }, () => {
      seated.wait(25, 25);
      return hashBytes(shoot().data);
    });
    return { pictures, voices: seated.voices.splice(0) };
  }

  test.each([
    ['bricks', 'campaign', {}],
    ['tennis', 'pronguino', { left: 'hard' }],
  ])('in %s/%s', async (game, rules, options) => {
    const base = await loadBase(game, rules);
    const [full, plain] = [true, false].map((hasEffects) => {
      // A best would show in the replay's bar from its first frame.
      const seated = seat(base, { hasEffects }, options);
      vi.spyOn(seated.saves.results, 'best').mockReturnValue(0);
      seated.letBotPlay();
      const live = take(seated);
      seated.wait(100);
      seated.player.watch(seated.player.mode.match.replay('game'));
      return { live, replayed: take(seated) };
    });
    expect(full.live.voices.length).toBeGreaterThan(3);
    expect(full.replayed).toEqual(full.live);
    expect(full.replayed.pictures).not.toEqual(plain.replayed.pictures);
  });
});

test('a demonstration moves behind the start screen, in silence', async () => {
  const voices = [];
  const host = { demonstrates: true, playSound: (tones) => voices.push(tones) };
  const { player, wait } = seatPlayer(await loadBase('tennis', 'ping-duel'), host);
  wait(8000);
  const { kind, session } = player.presenter.source;
  expect([kind, session.tick > 900, voices]).toEqual(['demo', true, []]);
});
