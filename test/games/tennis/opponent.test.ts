import { describe, expect, test } from 'vitest';
import { SKILLS } from '../../../src/games/tennis/bot.js';
import { simulate } from '../../../src/session/simulate.js';
import { loadRules } from '../../catalogue.js';
import { court } from './court.js';

const STRENGTHS = ['easy', 'medium', 'hard'];

/** The right bat's path while a computer plays it. */
async function meet(strength: string, shot: number[], ticks: number, seed = 1) {
  const game = (await court('ping-duel', { right: strength })).shoot(...shot);
  const bot = game.game.bot(1, seed);
  const path = Array.from(
    { length: ticks },
    () => game.step(1, bot.play(game.state)).state.bats[1].y,
  );
  return { game, path };
}

describe.each(STRENGTHS)('the %s computer', (strength) => {
  test('is slow to react, and slower than a held key', async () => {
    const { path } = await meet(strength, [250, 280, 150, 0], 150);
    const strides = path.slice(1).map((y, tick) => y - path[tick]);
    expect(path.findIndex((y) => y !== 150) / 120).toBeCloseTo(SKILLS[strength].reactionSeconds, 1);
    expect(Math.max(...strides) * 120).toBeGreaterThan(100);
    expect(Math.max(...strides) * 120).toBeLessThan(400);
  });

  test('misjudges a ball more for each wall that it will meet', async () => {
    const spreads = [];
    // Each of these reaches the bat at y = 150 after 3 s, by way of 0, 1 and 2 walls.
    for (const vy of [0, 274 / 3, 548 / 3]) {
      const stands = [];
      for (let seed = 0; seed < 60; seed++)
        stands.push((await meet(strength, [159, 150, 100, vy], 200, seed)).path.at(-1));
      spreads.push(Math.max(...stands) - Math.min(...stands));
    }
    expect(spreads[1]).toBeGreaterThan(1.2 * spreads[0]);
    expect(spreads[2]).toBeGreaterThan(1.2 * spreads[1]);
  });
});

test.each([
  ['tennis', 'ping-duel', ['left', 'right'], 60],
  ['tennis', 'pronguino', ['left', 'right'], 10],
  ['pencil', 'wars', ['blue', 'red'], 200],
])(
  'in %s/%s each strength beats the one below, from either side',
  async (game, rules, seats, matches) => {
    for (const [weaker, stronger] of [STRENGTHS.slice(0, 2), STRENGTHS.slice(1)]) {
      for (const [seat, outcome] of [
        [0, 'won'],
        [1, 'lost'],
      ] as const) {
        const playable = await loadRules(game, rules, {
          [seats[seat]]: stronger,
          [seats[1 - seat]]: weaker,
        });
        const outcomes = Array.from(
          { length: matches },
          (_, seed) => simulate(playable, seed, 1800).outcome,
        );
        expect(outcomes).not.toContain('unfinished');
        expect(outcomes.filter((each) => each === outcome).length / matches).toBeGreaterThan(0.55);
      }
    }
  },
  // Hundreds of whole matches, on a machine that may be busy.
  300_000,
);
