import { expect, test } from 'vitest';
import { encodePosition } from '../../../src/contract/channels.js';
import { court } from './court.js';

test('a blue table 720×400, with the scoreboard clear of it, and paddles with round ends', async () => {
  const calls = (await court('pronguino')).drawn();
  const [x, y, ...size] = calls.find(({ fillStyle }) => fillStyle === '#135da1').values;
  expect(size).toEqual([720, 400]);
  expect(calls).toContainEqual(
    expect.objectContaining({
      call: 'rect',
      values: [x - 3, y - 3, 726, 406],
      strokeStyle: '#ffffff',
    }),
  );
  expect(calls).toContainEqual(expect.objectContaining({ values: [x - 1, y + 199, 722, 2] }));
  expect(calls.find(({ call }) => call === 'fillText').values[2]).toBeLessThan(y - 20);
  expect(calls.filter(({ values }) => values.slice(2).join() === '10,80,5')).toHaveLength(2);
});

test('paddles collide as drawn: a ball passes where a square corner would be', async () => {
  // The right paddle's top end is a half circle round (725, 255).
  const pass = async (clearance: number) => {
    const offset = (15 + clearance) / Math.SQRT2;
    return (await court('pronguino'))
      .shoot(725 - offset - 30, 255 - offset + 30, 300, -300)
      .step(30).events;
  };
  expect([await pass(0.01), await pass(-0.01)]).toEqual([[], ['right-hit']]);
});

test.each([
  [{}, 300],
  [{ speed: 450 }, 450],
])(
  'with %j the ball waits for the key, then leaves the centre at %d on each axis',
  async (options, speed) => {
    const game = (await court('pronguino', options)).step(1200);
    expect(game.status().phase).toBe('serving');
    expect(game.step(1, { serve2: 1 }).ball()).toEqual({ x: 390, y: 290, vx: speed, vy: speed });
  },
);

test('the offset on the paddle steers the return, at the same speed', async () => {
  const returns = [];
  for (const offset of [-37.5, 0, 37.5])
    returns.push(
      (await court('pronguino'))
        .shoot(700, 290 + offset, 500, 0)
        .until('right-hit')
        .ball(),
    );
  expect(returns.map(({ vx, vy }) => [Math.round(vx), Math.round(vy)])).toEqual([
    [-400, -300],
    [-500, 0],
    [-400, 300],
  ]);
});

test('after a point there is a second’s pause, then a serve toward the loser', async () => {
  const game = await court('pronguino');
  expect(game.award('R').step(119).status().phase).toBe('serving');
  expect(game.step().ball().vx).toBe(-300);
  expect(game.award('L').step(120).ball().vx).toBe(300);
});

test('first to 10 wins', async () => {
  const game = (await court('pronguino')).award('LR'.repeat(9));
  expect(game.status().phase).toBe('serving');
  expect(game.award('L').status()).toMatchObject({ phase: 'over', verdict: 'Left wins!' });
});

test('a knob, or a pointer, sets each paddle’s position', async () => {
  const game = (await court('pronguino')).step(1, {
    point1: encodePosition(200),
    point2: encodePosition(9999),
  });
  expect(game.state.bats.map(({ y }) => y)).toEqual([200, 450]);
});
