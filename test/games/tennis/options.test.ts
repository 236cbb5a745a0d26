import { expect, test } from 'vitest';
import { encodeSetting } from '../../../src/contract/channels.js';
import { hashState } from '../../../src/session/hash.js';
import { court } from './court.js';

test.each([
  [{ balls: 3 }, 'LLL'],
  [{ balls: 2 }, 'LRR'],
  [{ 'first-to': 3 }, 'LRLRL'],
  [{ 'first-to': 3, 'win-by-two': 'on' }, 'LRLRLRRR'],
  [{ balls: 3, 'win-by-two': 'on' }, 'LRLL'],
  [{ calls: 'on' }, 'LLRLL'],
])('with %j the points %s end the match, and no sooner', async (options, points) => {
  const game = await court('ping-duel', options);
  const phases = [...points].map((point) => game.award(point).status().phase);
  expect(phases.indexOf('over')).toBe(points.length - 1);
});

test('tennis calls', async () => {
  const game = await court('ping-duel', { calls: 'on' });
  expect([...'LLLRRRRLLL'].map((point) => game.award(point).texts()[0])).toEqual([
    '15 : love',
    '30 : love',
    '40 : love',
    '40 : 15',
    '40 : 30',
    'deuce',
    'advantage right',
    'deuce',
    'advantage left',
    'game left',
  ]);
});

test('where the server sets the court, it is set before the serve, unhurried, and not after', async () => {
  const game = await court('ping-duel', { 'server-court': 'on' });
  game
    .step(400)
    .step(1, { width: encodeSetting(300), heighten: -1 })
    .step(400);
  expect([game.status().phase, game.state.size]).toEqual(['serving', { width: 300, height: 288 }]);
  expect(game.step(1, { serve1: 1 }).step(5, { widen: 1 }).state.court.width).toBe(300);
});

test('a computer that serves sets the court itself, and its opponent cannot', async () => {
  const games = await Promise.all(
    [1, 2, 3].map((seed) => court('ping-duel', { 'server-court': 'on', left: 'easy' }, seed)),
  );
  const widths = games.map(({ state }) => state.size.width);
  expect(new Set(widths).size).toBe(3);
  expect(games[0].step(5, { widen: -1 }).state.court.width).toBe(widths[0]);
});

test('the court shrinks as the rally grows, to its least, and is whole again for the next serve', async () => {
  const game = await court('ping-duel', { shrink: 'on' });
  const widths = Array.from(
    { length: 30 },
    () => game.shoot(250, 150, 600, 0).until('right-hit').step().state.court.width,
  );
  expect([widths[0], widths[1], widths[29]]).toEqual([490 * 0.975, 490 * 0.95, 250]);
  expect(game.award('L').step().state.court.width).toBe(490);
});

test('skins change the picture and never the game', async () => {
  const picture = { width: 1000, height: 1000 };
  const games = await Promise.all(
    [{}, { skin: 'grass' }, { skin: 'picture' }, { ball: 'filled' }].map((look) =>
      court('ping-duel', look),
    ),
  );
  expect(new Set(games.map((game) => hashState(game.game, game.step(600).state))).size).toBe(1);
  expect(new Set(games.map((game) => JSON.stringify(game.drawn({ picture })))).size).toBe(4);
  expect(games[2].drawn({ picture }).find(({ call }) => call === 'drawImage').values).toEqual([
    picture,
    0,
    -100,
    500,
    500,
  ]);
});
