import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { encodePosition } from '../../../src/contract/channels.js';
import { batBox } from '../../../src/games/tennis/bats.js';
import { gapTo } from '../../physics/reference.js';
import { randomness } from '../../physics/scenes.js';
import { court } from './court.js';

const near = (value: number) => expect.closeTo(value, 6);
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
const sorted = (values: Iterable<number>) => [...new Set(values)].sort((a, b) => a - b);

test('a white field, a red court 490×290, green bats at 30 and 470, a ring, the score on top', async () => {
  const calls = (await court('ping-duel')).drawn();
  expect(calls).toContainEqual(
    expect.objectContaining({ values: [0, 0, 500, 300], fillStyle: '#ffffff' }),
  );
  expect(calls).toContainEqual(
    expect.objectContaining({ values: [4, 4, 492, 292], strokeStyle: '#e5202e', lineWidth: 2 }),
  );
  expect(
    calls
      .filter(({ fillStyle, call }) => fillStyle === '#0a9a3c' && call === 'fillRect')
      .map(({ values }) => values),
  ).toEqual([
    [27, 138, 6, 24],
    [467, 138, 6, 24],
  ]);
  const ring = calls.findLast(({ call }) => call === 'arc');
  expect([ring.values[2] + ring.lineWidth / 2, calls.at(-1).call]).toEqual([8, 'stroke']);
  expect(calls.find(({ call }) => call === 'fillText').values.slice(0, 2)).toEqual(['0 : 0', 250]);
});

test.each([1, 8, 16])('a tap of %d ticks moves a bat 20', async (ticks) => {
  const game = (await court('ping-duel')).step(ticks, { move2: -100 }).step(30);
  expect(game.state.bats[1].y).toBeCloseTo(130);
});

test('quick taps add up, and a held key glides at 400 to the edge', async () => {
  const game = await court('ping-duel');
  for (let tap = 0; tap < 3; tap++) game.step(2, { move2: -100 }).step(2);
  expect(game.step(60).state.bats[1].y).toBeCloseTo(90);
  expect(game.step(16 + 30, { move2: 100 }).state.bats[1].y).toBeCloseTo(90 + 20 + 100);
  expect(game.step(120, { move2: 100 }).state.bats[1].y).toBe(283);
});

test('a press resizes the court by 2, down to 250×150, and the bats stay 25 inside it', async () => {
  const game = (await court('ping-solo')).step(1, { widen: -1 }).step(2, { heighten: 1 });
  expect(game.state.court).toEqual({ x: 6, y: 3, width: 488, height: 294 });
  expect(game.step(200, { widen: -1, heighten: -1 }).state.court).toEqual({
    x: 125,
    y: 75,
    width: 250,
    height: 150,
  });
  expect(batBox(game.setup.rules, game.state.court, 1, 150).x + 3).toBe(350);
});

test('a serve leaves the bat at |vx| of 200 to 300 and vy of 20 or 40', async () => {
  const serves = await Promise.all(
    seeds(80).map(async (seed) =>
      (await court('ping-duel', {}, seed)).step(1, { serve1: 1 }).ball(),
    ),
  );
  expect(sorted(serves.map(({ vx }) => vx))).toEqual([200, 220, 240, 260, 280, 300]);
  expect(sorted(serves.map(({ vy }) => vy))).toEqual([20, 40]);
  expect(serves[0]).toMatchObject({ x: 41, y: 150.5 });
});

test('the bat that is to serve drifts down and back up', async () => {
  const game = await court('ping-duel');
  const [early, bottom, late] = [60, 206, 120].map((ticks) => game.step(ticks).state.bats[0].y);
  expect([early, bottom, late, game.state.bats[1].y]).toEqual([180, 283, 223, 150]);
});

describe('solo', () => {
  test('the computer serves after 2 s, every time', async () => {
    const game = await court('ping-solo');
    expect([game.step(239).status().phase, game.step().status().phase]).toEqual([
      'serving',
      'playing',
    ]);
    expect(game.award('L').step(240).ball().vx).toBeGreaterThan(0);
  });

  test('the computer never misses, and returns with vx = 20k, vy = ±20(16 − k)', async () => {
    const game = await court('ping-solo');
    const returns = seeds(300).map((shot) =>
      game
        .shoot(200, 14 + (shot % 270), -100 - shot, 220 - 1.5 * shot)
        .until('left-hit')
        .ball(),
    );
    expect(game.count('out')).toBe(0);
    expect(sorted(returns.map(({ vx }) => vx / 20))).toEqual([
      5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
    ]);
    expect(sorted(returns.map(({ vx, vy }) => vx + Math.abs(vy)))).toEqual([320]);
    expect(sorted(returns.map(({ vy }) => Math.sign(vy)))).toEqual([-1, 1]);
  });

  test('a return mirrors vx and scores 1, and the display is best : score', async () => {
    const game = (await court('ping-solo')).shoot(440, 155, 200, 40).until('right-hit');
    expect(game.ball()).toMatchObject({ vx: -200, vy: 40 });
    expect(game.texts({ best: 12 })).toEqual(['BEST', 'SCORE', '12 : 1']);
  });

  test.each([
    [{}, 3],
    [{ balls: 1 }, 1],
  ])('with %j a game is %d balls', async (options, balls) => {
    const game = (await court('ping-solo', options)).award('L'.repeat(balls - 1));
    expect(game.status()).toMatchObject({ phase: 'serving', lives: 1 });
    expect(game.award('L').status()).toMatchObject({ phase: 'over', outcome: 'lost' });
  });
});

describe('duel', () => {
  test('left serves first, then whoever lost the point, by their own key or after 4 s', async () => {
    const game = await court('ping-duel');
    expect(game.step(1, { serve2: 1 }).status()).toMatchObject({ phase: 'serving', turn: 0 });
    expect(game.award('L').step(479).status()).toMatchObject({ phase: 'serving', turn: 1 });
    expect(game.step().ball().vx).toBeLessThan(0);
    expect(game.award('R').step(1, { serve1: 1 }).ball().vx).toBeGreaterThan(0);
  });

  test.each([
    [0, -320, 0],
    [5, -250, 70],
    [-12, -152, -168],
    [18, -100, 252],
  ])('a return %d from the centre leaves at (%d, %d)', async (offset, vx, vy) => {
    const game = (await court('ping-duel')).shoot(440, 150 + offset, 300, 0).until('right-hit');
    expect(game.ball()).toMatchObject({ vx: near(vx), vy: near(vy) });
  });

  test('it is five balls', async () => {
    const game = (await court('ping-duel')).award('LRRR');
    expect(game.status().phase).toBe('serving');
    expect(game.award('L').status()).toMatchObject({
      phase: 'over',
      scores: [2, 3],
      verdict: 'Right wins!',
    });
  });

  test('wall, out and each bat sound on the tick of the impact', async () => {
    const game = (await court('ping-duel')).shoot(250, 23, 100, -600);
    expect([game.step(1).events.length, game.step(1).events]).toEqual([0, ['wall']]);
    game.shoot(457, 150, 300, 0).step().shoot(43, game.state.bats[0].y, -300, 0).step().award('L');
    expect(game.events).toEqual(['wall', 'right-hit', 'left-hit', 'out']);
    expect(Object.keys(game.game.sounds({}))).toEqual(
      Object.keys(game.game.sounds({ sounds: 'tennis' })),
    );
    expect(Object.keys(game.game.sounds({}))).toEqual(
      expect.arrayContaining([...game.events, 'serve']),
    );
  });
});

describe.each(['ping-duel', 'pronguino'])('faults in %s', (rules) => {
  test('a bat returns a ball at 20,000 units/s', async () => {
    const game = await court(rules);
    const { centreX, centreY } = game.setup.rules.court;
    expect(game.shoot(centreX, centreY, 20_000, 0).step(3).events).toEqual(['right-hit']);
  });

  test('a bat that jumps at the ball never holds it, loses it or stalls it', () =>
    fc.assert(
      fc.asyncProperty(randomness, async (between) => {
        const game = await court(rules);
        const { x, y, width, height } = game.state.court;
        const { radius } = game.setup.rules;
        game.shoot(
          x + width - between(10, 45),
          y + between(radius, 60),
          between(100, 300),
          between(-280, 280),
        );
        for (let tick = 0; tick < 40; tick++) {
          game.step(1, { point2: encodePosition(between(0, y + height)) });
          if (game.state.ball === undefined) break;
          const ball = { ...game.ball(), radius };
          const bat = batBox(game.setup.rules, game.state.court, 1, game.state.bats[1].y);
          expect(
            gapTo({ ...bat, kind: game.setup.rules.bat.shape, vx: 0, vy: 0 }, ball),
          ).toBeGreaterThan(-1e-7);
          expect(Math.abs(ball.y - y - height / 2)).toBeLessThan(height / 2 - radius + 1e-7);
          expect(Math.abs(ball.vx)).toBeGreaterThan(59);
          expect(Math.hypot(ball.vx, ball.vy)).toBeLessThan(411);
        }
      }),
    ));
});

test('a court that shrinks onto the ball sends it off with one sound', async () => {
  const game = (await court('ping-duel'))
    .shoot(200, 13.5, 100, -20)
    .step(10, { heighten: -1 })
    .step(30);
  expect(game.events).toEqual(['wall']);
  expect(game.ball().y).toBeGreaterThan(game.state.court.y + 8);
});
