import { describe, expect, test } from 'vitest';
import { pathsAhead } from '../../src/assists/aim-line.js';
import { createOneSwitch } from '../../src/assists/one-switch.js';
import { pingOf } from '../../src/assists/sonar.js';
import { bricks } from '../../src/games/bricks/level-file-rules.js';
import { setupOf, table } from '../games/bricks/table.js';
import { seat } from '../player/filmed-seat.js';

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
