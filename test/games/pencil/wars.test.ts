import { expect, test } from 'vitest';
import { encodePosition } from '../../../src/contract/channels.js';
import { strengthAt } from '../../../src/games/pencil/turn.js';
import { begin } from '../../catalogue.js';

const near = (value: number) => expect.closeTo(value, 6);

/** A sheet with only these ships and asteroids on it, and the station. */
async function sheet(blue: number[][], red: number[][], asteroids: number[][] = [], options = {}) {
  const game = await begin('pencil', 'wars', options);
  const fleet = (places, side) =>
    places.map(([x, y]) => ({ x, y, side, isAlive: true, heading: { vx: 1, vy: 0 } }));
  game.state.ships = [...fleet(blue, 0), ...fleet(red, 1)];
  game.state.asteroids = asteroids.map(([x, y]) => ({ x, y }));
  return Object.assign(game, {
    alive: () => game.state.ships.map(({ isAlive }) => isAlive),
    /** In units per millisecond, by the player whose turn it is. */
    flick(vx: number, vy: number) {
      const seat = game.state.turn + 1;
      const { x, y } = game.state.ships[game.state.picked];
      game.step(1, { [`pressX${seat}`]: encodePosition(x), [`pressY${seat}`]: encodePosition(y) });
      return game.step(1, { [`flickX${seat}`]: 1000 * vx, [`flickY${seat}`]: 1000 * vy }).step(200);
    },
    press: (x: number, y: number) =>
      game.step(1, { pressX1: encodePosition(x), pressY1: encodePosition(y) }),
    tap: (name: string, value = 1) => game.step(1, { [name]: value }).step(),
  });
}

const FAR = [
  [700, 550],
  [760, 550],
];

test('five ships each, five asteroids and the station, on the paper and never overlapping', async () => {
  for (let seed = 0; seed < 200; seed++) {
    const { ships, asteroids } = (await begin('pencil', 'wars', {}, seed)).state;
    const things = [...[...ships, ...asteroids].map(({ x, y }) => [x, y, 20]), [400, 300, 60]];
    const gaps = things.flatMap(([x, y, radius], index) => [
      Math.min(x, y, 800 - x, 600 - y) - radius,
      ...things
        .slice(0, index)
        .map((other) => Math.hypot(x - other[0], y - other[1]) - radius - other[2]),
    ]);
    expect([ships.map(({ side }) => side).join(''), asteroids.length]).toEqual(['0000011111', 5]);
    expect(Math.min(...gaps)).toBeGreaterThan(0);
  }
});

test.each([
  [{ reach: 30 }, 30],
  [{}, 100],
])('with %j a ship goes %d units for each unit per millisecond', async (options, reach) => {
  const game = (await sheet([[50, 50]], FAR, [], options)).flick(2.4, 0.7);
  expect(game.state.ships[0]).toMatchObject({
    x: near(50 + 2.4 * reach),
    y: near(50 + 0.7 * reach),
  });
});

test('players take turns, each move leaves a stroke in its colour, and the page says whose turn it is', async () => {
  const game = await sheet([[50, 50]], FAR);
  expect(game.texts()).toContainEqual(expect.stringMatching(/^Blue’s turn/));
  expect(game.step(1, { flickX2: -1000 }).state.turnPhase.kind).toBe('pick');
  expect(game.flick(1, 0).texts()[0]).toMatch(/^Red’s turn/);
  expect(game.flick(0, -1).state.strokes).toEqual([
    { side: 0, from: { x: 50, y: 50 }, to: { x: near(150), y: 50 } },
    { side: 1, from: { x: 700, y: 550 }, to: { x: 700, y: near(450) } },
  ]);
  const inks = game
    .drawn()
    .filter(({ call }) => call === 'stroke')
    .map(({ strokeStyle }) => strokeStyle.slice(0, 7));
  expect([inks[0], inks[3]]).toEqual(['#1f55c4', '#cf2b35']);
});

test('a click picks one of your own ships, and with no flick is no move', async () => {
  const game = await sheet(
    [
      [50, 50],
      [50, 400],
    ],
    FAR,
  );
  expect(game.press(60, 390).press(700, 550).step(200).state).toMatchObject({
    picked: 1,
    turn: 0,
    strokes: [],
  });
});

test.each([
  [39.99, false],
  [40.01, true],
])('a ship %d from the path is alive after it: %s', async (distance, isAlive) => {
  expect((await sheet([[50, 50]], [[200, 50 + distance], ...FAR])).flick(3, 0).alive()[1]).toBe(
    isAlive,
  );
});

test('a ship that is hit is destroyed, friend or foe, and the mover goes on', async () => {
  const game = (
    await sheet(
      [
        [50, 50],
        [150, 60],
      ],
      [[250, 30], ...FAR],
    )
  ).flick(4, 0);
  expect([game.alive(), game.state.ships[0].x]).toEqual([
    [true, false, false, true, true],
    near(450),
  ]);
});

test('an asteroid stops the mover before what lies beyond, and its player skips a turn', async () => {
  const game = (await sheet([[50, 50]], [[150, 50], [350, 50], ...FAR], [[250, 50]])).flick(5, 0);
  expect([game.alive(), game.state.ships[0].x]).toEqual([
    [true, false, true, true, true],
    near(210),
  ]);
  const turns = [1, 2, 3].map(() => [game.state.turn, game.flick(0, 0.1).texts()[0]]);
  expect(turns.map(([turn]) => turn)).toEqual([1, 1, 0]);
  expect(turns[0][1]).toBe('Blue misses a turn. Red’s turn');
});

test('a swipe that starts far from any ship moves nothing, unless one was picked first', async () => {
  const game = await sheet([[50, 50]], FAR);
  expect(game.press(300, 500).tap('flickX1', 1000).step(200).state.strokes).toHaveLength(0);
  expect(
    game.press(50, 50).press(300, 500).tap('flickX1', 1000).step(200).state.strokes,
  ).toHaveLength(1);
});

test('the station destroys the mover', async () => {
  const game = (
    await sheet(
      [
        [100, 300],
        [50, 50],
      ],
      [[600, 300]],
    )
  ).flick(6, 0);
  expect([game.alive(), game.state.ships[0].x]).toEqual([[false, true, true], near(320)]);
});

test('a ship stops at the paper’s edge', async () => {
  expect((await sheet([[50, 50]], FAR)).flick(90, -90).state.ships[0]).toMatchObject({
    x: near(80),
    y: near(20),
  });
});

test('the last player with ships wins', async () => {
  expect((await sheet([[100, 300]], FAR)).flick(6, 0).status()).toMatchObject({
    phase: 'over',
    verdict: 'Red wins!',
  });
  const game = (await sheet([[100, 300]], [[200, 300]], [], { red: 'hard' })).flick(6, 0);
  expect(game.status()).toMatchObject({
    scores: [1, 0],
    outcome: 'won',
    verdict: 'You win!',
    feat: { value: 1 },
  });
});

test('keys pick, aim, and then set the strength by timing', async () => {
  const game = await sheet(
    [
      [50, 50],
      [50, 100],
    ],
    FAR,
  );
  game
    .tap('turn1', 100)
    .tap('select1')
    .step(30, { turn1: 100 })
    .tap('select1')
    .tap('back1')
    .tap('select1')
    .step(39)
    .tap('select1')
    .step(200);
  const { x, y } = game.state.ships[1];
  expect(Math.hypot(x - 50, y - 100)).toBeCloseTo(30 + (530 * 40) / 110);
  expect(Math.atan2(y - 100, x - 50)).toBeCloseTo(30 * 0.003 + 435 * 0.0005, 3);
  expect([0, 110, 220].map(strengthAt)).toEqual([30, 560, 30]);
});

test('the bot moves again after a stroke so short that it never saw it', async () => {
  const game = await sheet([[100, 100]], FAR);
  const bot = game.game.bot(0, 1);
  const isFlicking = Array.from({ length: 600 }, () => 'flickX1' in bot.play(game.state));
  const flicks = isFlicking.filter((now, tick) => now && !isFlicking[tick - 1]);
  expect(flicks.length).toBeGreaterThan(1);
});
