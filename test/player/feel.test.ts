import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { pathsAhead } from '../../src/assists/aim-line.js';
import { createOneSwitch } from '../../src/assists/one-switch.js';
import { pingOf } from '../../src/assists/sonar.js';
import { bricks } from '../../src/games/bricks/kits/all.js';
import { campaign } from '../../src/games/bricks/rules/campaign.js';
import { placeBall, readBall, setBallVelocity } from '../../src/physics/index.js';
import { openGameSaves } from '../../src/saves/game-saves.js';
import { selectLevels } from '../../src/session/configure.js';
import { setupOf, table } from '../bricks/table.js';
import { begin, loadBase, RULE_SETS } from '../catalogue.js';
import { seatPlayer, storeOf } from './seat.js';

function seat(base, preferences = {}, options = {}) {
  const store = storeOf();
  const saves = openGameSaves(store, 'game', () => {});
  void saves.savePreferences(preferences);
  const [voices, rumbles] = [[], []];
  const playSound = (tones, voice) => voices.push({ tones, ...voice });
  const rumble = (strength) => rumbles.push(strength);
  const host = { saves, playSound, rumble, countsIn: true, hasEffectsByDefault: () => true };
  const seated = seatPlayer(base, host, options);
  const { player } = seated;
  function letBotPlay() {
    player.mode.play();
    const { controls, channels, session } = player.mode.match;
    const bot = base.game.bot(channels[0].seat, 1);
    controls.read = () => bot.play(session.state);
  }
  return { ...seated, store, saves, voices, rumbles, letBotPlay };
}

function film({ player }, scale = 1) {
  const { width, height } = player.presenter.status().field;
  const canvas = createCanvas(Math.round(width * scale), Math.round(height * scale));
  const context = canvas.getContext('2d');
  context.scale(scale, scale);
  return () => {
    player.presenter.draw(
      context,
      player.presenter.lookFrom({ pixel: 1 / scale, font: 'serif' }),
      false,
    );
    return { data: canvas.data(), width: canvas.width, height: canvas.height };
  };
}

test.each(RULE_SETS)(
  'effects and assists that only show leave %s/%s the same, tick for tick',
  async (game, rules) => {
    const base = await loadBase(game, rules);
    const [plain, full] = [{ hasEffects: false }, { hasAimLine: true, hasSonar: true }].map(
      (preferences) => {
        const seated = seat(base, preferences);
        const shoot = film(seated, 0.1);
        seated.letBotPlay();
        for (let frame = 0; frame < 150; frame++) {
          seated.wait(80, 80);
          shoot();
        }
        return seated.player.mode.match.recording.checkpoints.slice(0, 2);
      },
    );
    expect([full.length, full]).toEqual([2, plain]);
  },
);

test('no shard, trail or pop-up ever covers a ball', () => {
  const seated = seat({
    game: bricks,
    setup: setupOf('R X R R X R R X R R X R R\n'.repeat(12), campaign),
  });
  const shoot = film(seated);
  seated.letBotPlay();
  const { state } = seated.player.mode.match.session;
  let seen = 0;
  for (let frame = 0; frame < 120 && state.phase !== 'over'; frame++) {
    seated.wait(25, 25);
    const { data, width } = shoot();
    for (const { id } of state.balls) {
      const { x, y } = readBall(state.world, id);
      // The picture is up to a tick behind, and may be shaken.
      const near = Array.from(
        { length: 28 * 28 },
        (_, at) =>
          4 * ((Math.round(y) - 14 + Math.floor(at / 28)) * width + Math.round(x) - 14 + (at % 28)),
      );
      expect(
        near.filter((at) => data[at] + data[at + 1] + data[at + 2] === 765).length,
      ).toBeGreaterThan(80);
      seen++;
    }
  }
  expect([seen > 40, seated.rumbles.length > 3]).toEqual([true, true]);
});

/** As WCAG counts them: a swing of a tenth of full luminance and back, over a sizeable area. */
function mostFlashesInASecond(frames): number {
  const BLOCKS = 4;
  const luminances = frames.map(({ data, width, height }) => {
    const sums = new Array(BLOCKS * BLOCKS).fill(0);
    for (let at = 0; at < width * height; at++) {
      const block =
        Math.floor((BLOCKS * Math.floor(at / width)) / height) * BLOCKS +
        Math.floor((BLOCKS * (at % width)) / width);
      sums[block] += [0.2126, 0.7152, 0.0722].reduce(
        (sum, share, part) => sum + share * (data[4 * at + part] / 255) ** 2.2,
        0,
      );
    }
    return sums.map((sum) => (sum * BLOCKS * BLOCKS) / (width * height));
  });
  const counts = luminances[0].flatMap((first, block) => {
    const swings = [];
    let [extreme, way] = [first, 0];
    luminances.forEach(({ [block]: now }, frame) => {
      if ((now - extreme) * way > 0) extreme = now;
      if (Math.abs(now - extreme) < 0.1) return;
      [extreme, way] = [now, Math.sign(now - extreme)];
      swings.push(frame);
    });
    return swings.map(
      (start) => swings.filter((frame) => frame >= start && frame < start + 30).length / 2,
    );
  });
  return Math.max(0, ...counts);
}

describe('nothing flashes more than three times a second', () => {
  test('and a strobe would be caught', () => {
    const strobe = Array.from({ length: 30 }, (_, frame) => ({
      data: new Uint8Array(64).fill(frame & 2 ? 255 : 0),
      width: 4,
      height: 4,
    }));
    expect(mostFlashesInASecond(strobe)).toBeGreaterThan(3);
  });

  test.each([
    ['bricks', 'campaign', 20],
    ['bricks', 'campaign', 29],
    ['bricks', 'lbreakout', 2],
    ['tennis', 'ping-duel'],
    ['matrix', 'dots'],
    ['pencil', 'wars'],
  ])('in %s/%s %s', async (game, rules, level = undefined) => {
    const base = await loadBase(game, rules);
    const seated = seat(typeof level === 'number' ? selectLevels(base, level) : base);
    const shoot = film(seated, 0.06);
    seated.letBotPlay();
    const frames = Array.from({ length: 600 }, () => (seated.wait(100 / 3, 100 / 3), shoot()));
    expect(mostFlashesInASecond(frames)).toBeLessThanOrEqual(3);
  });
});

test('tones rise with each brick, come from its side, and settle at the paddle', () => {
  const seated = seat({
    game: bricks,
    setup: setupOf('R . . . . . R R R R R R R\n' + 'R\n'.repeat(3), campaign),
  });
  seated.launch();
  const { state } = seated.player.mode.match.session;
  state.effects.push({ powerUp: 'energy', left: 999 });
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

test('match point slows only once the ball is past saving', async () => {
  const { game, state, step } = await begin('tennis', 'pronguino');
  step(1, { serve1: 1, serve2: 1 });
  const isClimax = (points, x, y) => {
    state.points = points;
    placeBall(state.world, state.ball, x, y);
    setBallVelocity(state.world, state.ball, 300, 0);
    return game.feel.isClimax(state);
  };
  expect([
    isClimax([9, 0], 705, 120),
    isClimax([8, 9], 705, 120),
    isClimax([9, 0], 600, 120),
    isClimax([9, 0], 705, 290),
  ]).toEqual([true, false, false, false]);
});

describe('assists', () => {
  const base = { game: bricks, setup: setupOf('B B B B B B\n'.repeat(3)) };

  test('half speed plays half the ticks, and a wider paddle is half as wide again', () => {
    const { player, choose, wait } = seat(base, { speed: 0.5, isWide: true });
    choose('Start');
    wait(1020);
    const { session } = player.mode.match;
    expect([session.tick, session.state.paddles[0].width]).toEqual([60, 60]);
  });

  test('a game that has had an assist keeps its score apart, even once that is turned off', async () => {
    const { player, saves, letBotPlay, wait } = seat(base);
    letBotPlay();
    for (const hasAimLine of [true, false]) {
      await saves.savePreferences({ hasAimLine });
      player.mode.followPreferences();
      wait(40);
    }
    const bot = bricks.bot(0, 1);
    player.mode.controls.read = () => bot.play(player.mode.match.session.state);
    wait(20_000);
    expect([saves.results.best('usual'), saves.results.best('assisted') > 0]).toEqual([0, true]);
    player.mode.play();
    expect(player.mode.game.ranking).toBe('usual');
  });

  test('the aim line goes by way of a wall to the first brick', () => {
    const { state } = table('B B B B B B').addBall(200, 200, 267, -267);
    const [{ corners }] = pathsAhead(bricks.inspect(state));
    expect(corners.map(({ x, y }) => [Math.round(x), Math.round(y)])).toEqual([
      [200, 200],
      [235, 165],
      [100, 30],
    ]);
  });

  test('the ball is heard on its side of the paddle, sooner and lower as it nears', () => {
    const ping = (x, y) =>
      pingOf(
        bricks.inspect(table().addBall(x, y, 0, 9).step().state),
        { width: 240, height: 320 },
        'x',
        0,
      );
    const [far, near, over] = [ping(20, 60), ping(200, 290), ping(125, 290)];
    expect([far.pan, near.pan]).toEqual([-1, 1]);
    expect([near.gapMs < far.gapMs, near.pitch < far.pitch, over.tones === near.tones]).toEqual([
      true,
      true,
      false,
    ]);
  });

  test('one switch serves, and turns the paddle round', () => {
    const { player, choose, wait } = seat(base);
    choose('Start');
    const own = createOneSwitch(player.mode.controls);
    const xAfter = () => (own.frame(0), wait(200), player.mode.match.session.state.paddles[0].x);
    const before = xAfter();
    own.press(0);
    expect([before > 140, xAfter() < before - 20, player.presenter.status().phase]).toEqual([
      true,
      true,
      'playing',
    ]);
  });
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
