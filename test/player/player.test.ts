import { describe, expect, test } from 'vitest';
import { bricks } from '../../src/games/bricks/level-file-rules.js';
import { walk } from '../../src/menus/menu.js';
import { hashState } from '../../src/session/hash.js';
import { builtIn } from '../games/bricks/table.js';
import { seatPlayer } from './seat.js';

const TICK_MS = 1000 / 120;

function newPlayer(host = {}) {
  const hashes: string[] = [];
  const game = {
    ...bricks,
    step(state, inputs, emit) {
      bricks.step(state, inputs, emit);
      hashes.push(hashState(bricks, state));
    },
  };
  return { hashes, ...seatPlayer({ game, setup: builtIn() }, host) };
}

test('the same presses give the same game at 30, 60, 144 and 240 frames a second', () => {
  const presses = [
    ['KeyD', 7, 30],
    ['Enter', 41, 42],
    ['KeyA', 65, 119],
    ['KeyD', 150, 153],
    ['KeyA', 201, 226],
  ] as const;
  const changes = presses
    .flatMap(([code, down, up]) => [
      { code, isDown: true, tick: down },
      { code, isDown: false, tick: up },
    ])
    .map((change) => ({ ...change, timeMs: change.tick * TICK_MS }));
  const games = [30, 60, 144, 240].map((rate) => {
    const { player, hashes, choose } = newPlayer();
    choose('Start');
    const waiting = [...changes];
    for (let frame = 0; frame <= 2 * rate; frame++) {
      const now = (frame * 1000) / rate;
      while (waiting[0]?.timeMs <= now + 1e-9) {
        const { code, isDown, timeMs } = waiting.shift();
        player.mode.controls.key(code, isDown, timeMs);
      }
      player.frame(now);
    }
    return hashes;
  });
  expect(games[0]).toHaveLength(240);
  expect(new Set(games[0]).size).toBeGreaterThan(200);
  for (const game of games) expect(game).toEqual(games[0]);
});

describe('an interruption costs nothing', () => {
  test('a stall of 2 s pauses the game, and no tick is played for it', () => {
    const { player, hashes, choose, wait, launch } = newPlayer();
    launch();
    const played = hashes.length;
    wait(2000, 2000);
    expect([player.screen.kind, hashes.length]).toEqual(['paused', played]);
    wait(60_000);
    choose('Resume');
    wait(20 + 100);
    expect([player.screen.kind, hashes.length]).toEqual(['playing', played + 12]);
  });

  test('a short hitch slows the game instead of making the ball jump', () => {
    const { player, hashes, wait, launch } = newPlayer();
    launch();
    const played = hashes.length;
    wait(400, 400);
    expect([player.screen.kind, hashes.length]).toEqual(['playing', played + 12]);
  });
});

test('each impact has its sound', () => {
  const { player, sounds, wait, launch } = newPlayer();
  launch();
  wait(3000);
  const { serve, wall, crack, lost } = bricks.sounds({});
  expect(player.screen.kind).toBe('over');
  // At 45° from the centre the walls come after 115, 345 and 575 units; the ball is out after 575.
  expect(sounds).toEqual([serve, wall, crack, wall, wall, lost]);
});

test('Play again leads to the start screen, and Quit is there only where the host can quit', () => {
  const { labels, choose, wait, launch } = newPlayer({ quit: () => {} });
  launch();
  wait(3000);
  expect(labels()).toEqual(['Play again', 'Quit']);
  choose('Play again');
  expect(labels()).toEqual(['Start', 'Level selector', 'Quit']);
  expect(newPlayer().labels()).toEqual(['Start', 'Level selector']);
});

test('the level selector offers all ten, and its cursor stops at both ends', () => {
  const { player, labels, choose } = newPlayer();
  choose('Level selector');
  expect(labels().join()).toBe('1,2,3,4,5,6,7,8,9,10,Back');
  expect([walk(player.menu(), 0, 'previous'), walk(player.menu(), 10, 'next')]).toEqual([0, 10]);
  choose('7');
  expect(player.presenter.status()).toMatchObject({ level: 7, phase: 'serving' });
});
