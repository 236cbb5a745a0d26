// Expected values are LBreakout's own figures. A cell is 40×20, from (40, 20).
import { describe, expect, test } from 'vitest';
import { encodePosition } from '../../../src/contract/channels.js';
import { setEffects } from '../../../src/games/bricks/effects.js';
import { campaign } from '../../../src/games/bricks/rule-sets/campaign.js';
import { atDifficulty, DIFFICULTIES } from '../../../src/games/bricks/rules/difficulty.js';
import { lbreakout } from '../../../src/games/bricks/rule-sets/lbreakout.js';
import { removeBall } from '../../../src/physics/index.js';
import { recordDrawing } from '../../catalogue.js';
import { bricks } from '../../../src/games/bricks/level-file-rules.js';
import { pointAt, table } from './table.js';

const at = (difficulty: string) => atDifficulty(lbreakout, DIFFICULTIES[difficulty]);
const medium = at('medium');
/** It keeps the level from being won. */
const SPARE = '. . . . . . . . . . . . . R';
const centre = (column: number, row: number) => [60 + 40 * column, 30 + 20 * row];

/** In play, with a ball held on the paddle so that nothing else happens. */
function level(grid = '.', rules = medium, seed = 1) {
  const game = table(`${SPARE}\n${grid}`, rules, seed);
  const { state } = game;
  state.phase = 'playing';
  state.heldBalls.push({ seat: 0, offset: 0 });
  const brickAt = (column, row) => state.bricks[14 * (row + 1) + column];
  return Object.assign(game, {
    brickAt,
    /** A ball meets the cell from just below, and is then taken away unless it is kept. */
    hit(column: number, row: number, isKept = false) {
      const [x, y] = centre(column, row + 1);
      game.addBall(x, y + 16.5, 0, -1).step();
      if (!isKept) for (const ball of state.balls.splice(0)) removeBall(state.world, ball.id);
      return this;
    },
    speed: () => Math.hypot(game.ball().vx, game.ball().vy),
    active: () => state.effects.map(({ powerUp }) => powerUp),
  });
}

describe('bricks', () => {
  test.each([
    ['R', 1, 100],
    ['1', 1, 100],
    ['2', 2, 200],
    ['3', 3, 300],
    ['V', 4, 400],
    ['H1', 1, 200],
    ['H2', 2, 400],
    ['H', 3, 600],
    ['X', 1, 200],
  ])('%s takes %i hits, and pays %i only when it goes', (token, hits, points) => {
    const game = level(`. . ${token}`);
    for (let hit = 1; hit < hits; hit++) expect(game.hit(2, 0).state.score).toBe(0);
    expect([game.hit(2, 0).state.score, game.brickAt(2, 0)]).toEqual([points, null]);
  });

  test('a hidden brick is drawn only once it has been hit', () => {
    const strokes = (game) => recordDrawing(bricks, game.state).length;
    expect(strokes(level('V'))).toBe(strokes(level('.')));
    expect(strokes(level('. V').hit(1, 0))).toBe(strokes(level('. 3')));
  });

  test('a healing brick regains a hit every 4 s up to 3, and a hit restarts the wait', () => {
    const game = level('. H1');
    const hitsAfter = (ticks) => game.step(ticks).brickAt(1, 0).hitsLeft;
    expect([479, 1, 480, 2000].map(hitsAfter)).toEqual([1, 2, 3, 3]);
    game.hit(1, 0).step(400).hit(1, 0);
    expect([479, 1].map(hitsAfter)).toEqual([1, 2]);
  });

  test('dynamite takes its counting neighbours 150 ms later, and chains, and they pay and drop', () => {
    const game = level('R . . . .\n. X A W .\n3+gold . X 3 .').hit(2, 2);
    expect(game.step(17).state.bricksLeft).toBe(5);
    expect(game.step(1).state.bricksLeft).toBe(3);
    game.step(18);
    expect([game.state.bricksLeft, game.state.score]).toEqual([1, 200 + 200 + 300 + 300 + 100]);
    expect([game.brickAt(2, 1).brick, game.state.drops[0].powerUp]).toEqual(['armour', 'gold']);
  });

  test('a seed grows bricks round it, but not on a ball, and one holds a buried bonus', () => {
    const game = level('. .+life W\n. Z .').hit(1, 1);
    const grown = game.state.bricks.filter((brick) => brick?.isGrown);
    expect(grown.map(({ column, row }) => `${column}${row}`).join()).toBe('01,11,02,22,03,23');
    expect(grown.every(({ brick }) => /green|blue|yellow|pink|white|grey/.test(brick))).toBe(true);
    expect([grown[1].drop, game.state.bricksLeft]).toEqual(['life', 7]);
  });

  test('a seed on the last row grows one below the grid', () => {
    const game = level(`${'.\n'.repeat(16)}. Z`).hit(1, 16);
    expect(game.brickAt(0, 17)).toMatchObject({ y: 380, height: 20 });
  });

  test('a chaos brick sends the ball any way but into itself', () => {
    const ways = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) =>
      level('. Q', medium, seed).hit(1, 0, true).ball(),
    );
    expect(ways.every(({ vy }) => vy > 0)).toBe(true);
    expect(new Set(ways.map(({ vx }) => Math.round(vx))).size).toBeGreaterThan(4);
  });
});

describe('bonuses', () => {
  test.each([200, 500, 1000, 2000, 5000, 10_000])('%i points, times the difficulty', (points) => {
    expect(level('.', at('hard')).catch(`points-${points}`).state.score).toBe(1.3 * points);
  });

  test.each(
    Object.entries({
      gold: 20,
      sticky: 20,
      energy: 5,
      floor: 10,
      frozen: 1,
      gun: 5,
      fast: 20,
      slow: 20,
      dark: 20,
      chaos: 10,
      ghost: 20,
      explosive: 10,
      magnet: 20,
      jinx: 20,
      weak: 10,
    }),
  )('%s lasts %i s, and a second adds as much, unless it is frozen', (bonus, seconds) => {
    const game = level().catch(bonus).catch(bonus);
    const ticks = bonus === 'frozen' ? 119 : 240 * seconds - 2;
    expect([game.step(ticks - 1).active(), game.step().active()]).toEqual([[bonus], []]);
  });

  test.each([
    ['energy', 'explosive', 'weak', 'energy'],
    ['slow', 'fast', 'slow'],
    ['magnet', 'jinx', 'magnet'],
  ])('these cancel each other: %s, %s', (...bonuses) => {
    const game = level();
    for (const bonus of bonuses) expect(game.catch(bonus).active()).toEqual([bonus]);
  });

  test('a bonus falls at 50, and a gold shower gives 1,000 from a brick that has none', () => {
    const game = level('. R R+wide').catch('gold').hit(1, 0).step(119);
    expect(game.state.drops).toMatchObject([{ powerUp: 'points-1000', y: expect.closeTo(100) }]);
    expect(game.hit(2, 0).state.drops[1].powerUp).toBe('wide');
  });

  test('widths and lives keep within their limits, and a lost life resets the paddle', () => {
    const game = level();
    const after = (bonus, times) => {
      for (let time = 0; time < times; time++) game.catch(bonus);
      return game.step().state;
    };
    expect(after('wide', 1).paddles[0].width).toBe(72);
    expect(after('narrow', 9).paddles[0].width).toBe(36);
    expect(after('wide', 9).paddles[0].width).toBe(144);
    expect(after('life', 9).lives).toBe(7);
    game.catch('fast').state.heldBalls = [];
    game.step(2);
    expect(game.state).toMatchObject({
      lives: 6,
      effects: [],
      speed: 270,
      paddles: [{ width: 54 }],
    });
  });

  test('a sticky paddle carries a ball until fire, or until its time ends', () => {
    for (const release of [
      (game) => game.step(1, { serve1: 1 }),
      (game) => game.until('serve', pointAt(400)),
    ]) {
      const game = level().catch('sticky');
      game.state.heldBalls = [];
      game.addBall(330, 420, 0, 1).until('paddle').step(1000, pointAt(400));
      expect([game.state.balls.length, game.status().lives]).toEqual([0, 5]);
      game.step(500);
      expect(release(game).ball()).toMatchObject({ x: expect.closeTo(410), y: 434 });
    }
  });

  test('an energy ball flies through all but bedrock, and armour pays 1,000', () => {
    const game = level('. W\n. A+life\n. Q\n. V').catch('energy').hit(1, 3, true).until('armour');
    expect([game.state.score, game.count('break'), game.state.drops.length]).toEqual([2400, 3, 1]);
    expect(game.ball().vy).toBeGreaterThan(0);
  });

  test('an explosive ball takes a brick at once and explodes it, and a seed so hit does not grow', () => {
    const game = level('3 3 3 3\nA Z . .').catch('explosive').hit(1, 1).step(18);
    expect([game.state.bricksLeft, game.count('grow'), game.brickAt(0, 1).brick]).toEqual([
      2,
      0,
      'armour',
    ]);
  });

  test('a weak ball does no damage on 40% of its hits', () => {
    const harmless = Array.from({ length: 400 }, (_, seed) =>
      level('. R', medium, seed).catch('weak').hit(1, 0).count('armour'),
    );
    expect(harmless.filter(Boolean).length / 400).toBeCloseTo(0.4, 1);
  });

  test('a floor returns a ball, through the paddle if need be, for a second after its time', () => {
    const game = level().catch('floor').addBall(280, 449, 1, 1).step(12);
    expect(game.ball().vy).toBeLessThan(0);
    expect(game.ball().vx).toBeGreaterThan(0);
    game.state.effects[0].left = 1;
    expect([game.step(119).state.floor !== undefined, game.step(2).state.floor]).toEqual([
      true,
      undefined,
    ]);
  });

  test('a gun fires every 150 ms while fire is held, at 200, for one hit a shot', () => {
    const game = level('. . . . . . 3').catch('gun').step(30, pointAt(300));
    expect(game.count('shot')).toBe(0);
    expect(game.step(36, { fire1: 1 }).count('shot')).toBe(2);
    game.step(Math.floor((120 * 378) / 200) - 36);
    expect(game.brickAt(6, 0).hitsLeft).toBe(3);
    expect([game.step(3).brickAt(6, 0).hitsLeft, game.step(60).brickAt(6, 0).hitsLeft]).toEqual([
      2, 1,
    ]);
  });

  test('a frozen paddle stays put, and a ghost that stays put lets all through', () => {
    expect(level().catch('frozen').step(100, pointAt(100)).state.paddles[0].x).toBe(320);
    const game = level().catch('ghost').step(1, { move1: 1 }).step(25).catch('life');
    game.addBall(320, 400, 0, 1).step(60);
    expect([game.count('paddle'), game.state.balls, game.status().lives]).toEqual([0, [], 5]);
    expect(game.addBall(320, 420, 0, 1).step(15, { move1: 1 }).count('paddle')).toBe(1);
  });

  test('fast and slow hold the ball at its limits, and an extra ball leaves the paddle upward', () => {
    const game = level().catch('ball');
    expect([game.ball().x, game.ball().vy < 0]).toEqual([320, true]);
    expect(game.catch('fast').speed()).toBeCloseTo(430);
    game.state.playTicks = 20_000;
    expect(game.catch('slow').speed()).toBeCloseTo(270);
  });

  test('a joker takes the good twice over, and throws away the bad, the random and jokers', () => {
    const game = level();
    for (const powerUp of ['points-200', 'life', 'narrow', 'random', 'joker'])
      game.state.drops.push({ powerUp, x: 99, y: 99, vy: 50 });
    expect(game.catch('joker').step().state).toMatchObject({
      score: 400,
      lives: 7,
      drops: [],
      effects: [],
      paddles: [{ width: 54 }],
    });
  });

  test('a random bonus is any other; on Kids no bad one falls or is drawn', () => {
    const drawn = (rules) => {
      const game = level('.', rules);
      return new Set(
        Array.from({ length: 400 }, () => {
          setEffects(game.state, []);
          return game.catch('random').state.lastCatch.powerUp;
        }),
      );
    };
    // Drawing the joker does nothing, so "random" itself is the last catch then.
    expect([drawn(medium).size, drawn(medium).has('joker')]).toEqual([28, false]);
    expect(drawn(at('kids')).size).toBe(19);
    expect(level('. R+narrow', at('kids')).hit(1, 0).state.drops).toEqual([]);
  });

  test('time adds 7 s to every effect, and reset ends them all', () => {
    const game = level().catch('gun').catch('dark').catch('time');
    expect(game.state.effects.map(({ left }) => left)).toEqual([12 * 120 - 3, 27 * 120 - 2]);
    expect(game.catch('reset').active()).toEqual([]);
  });

  test.each([
    ['magnet', [150, 100, 100, 100, 100]],
    ['jinx', [100, 100, 100, 150, 100]],
  ])('%s pulls its own kind at 50', (magnet, places) => {
    const game = level().catch(magnet);
    for (const powerUp of ['wide', 'random', 'time', 'narrow', 'reset'])
      game.state.drops.push({ powerUp, x: 100, y: 99, vy: 50 });
    expect(game.step(120).state.drops.map(({ x }) => Math.round(x))).toEqual(places);
  });

  test('darkness hides the bricks, and chaos scatters a ball off a wall', () => {
    const strokes = (grid) => recordDrawing(bricks, level(grid).catch('dark').state).length;
    expect(strokes('R R R')).toBe(strokes('.'));
    const ways = [1, 2, 3, 4, 5, 6].map((seed) =>
      level('.', medium, seed).catch('chaos').addBall(50, 300, -1, -1).until('wall').ball(),
    );
    expect(new Set(ways.map(({ vy }) => Math.round(vy))).size).toBeGreaterThan(3);
  });
});

describe('the rules round them', () => {
  test.each([
    ['kids', 9, 180, 100, 100, 50],
    ['very-easy', 6, 108, 150, 150, 50],
    ['easy', 6, 72, 240, 256, 80],
    ['medium', 5, 54, 270, 286, 100],
    ['hard', 4, 54, 300, 315, 130],
  ])(
    'on %s: %i lives, a paddle of %i, a ball at %i and after 18 s %i, %i a brick',
    (name, ...figures) => {
      const { state, step, hit } = level('. R', at(name));
      const before = [state.lives, state.paddles[0].width, state.speed];
      step(18 * 120);
      hit(1, 0);
      expect([...before, state.speed, state.score]).toEqual(figures);
    },
  );

  test('on Kids more time is 28 s', () => {
    const game = level('.', at('kids')).catch('gun').catch('time');
    expect(game.state.effects[0].left).toBe((20 + 28) * 120 - 2);
  });

  test('on Kids effects last four times as long, and healing starts after 16 s', () => {
    const game = level('. H1', at('kids')).catch('gun').step(1918);
    expect([
      game.state.effects[0].left,
      game.brickAt(1, 0).hitsLeft,
      game.step().brickAt(1, 0).hitsLeft,
    ]).toEqual([481, 1, 2]);
  });

  test('every path is a whole even number of degrees, from 20 to 80', () => {
    const game = level('R 2 . 3 . W . A . Q . 3 3\n. 3 . 3 . 3 . 3').catch('ball');
    const angles = new Set();
    for (let tick = 0; tick < 20_000 && game.state.balls.length > 0; tick++) {
      const { x, vx, vy } = game.ball();
      angles.add(Number(((Math.atan(Math.abs(vy / vx)) * 180) / Math.PI).toFixed(6)));
      game.step(1, pointAt(x + (tick % 31) - 15));
    }
    expect(angles.size).toBeGreaterThan(8);
    expect([...angles].filter((angle) => angle % 2 !== 0 || angle < 20 || angle > 80)).toEqual([]);
  });

  const CAGE = 'W W W W\nW . . W\nW . . W\nW W W W';
  test('a ball idle for 10 s flies home through everything, and waits there', () => {
    const game = level(CAGE).addBall(110, 75, 1, 1);
    game.state.heldBalls = [];
    expect([game.step(1199).count('recall'), game.step(1).count('recall')]).toEqual([0, 1]);
    expect(game.step(600).step(1, { serve1: 1 }).ball()).toMatchObject({ x: 320, y: 434 });
  });

  test('or it waits for a key, if that is the setting', () => {
    const game = level(CAGE, { ...medium, idleReturn: { ticks: 1200, waitsForKey: true } }).addBall(
      110,
      75,
      1,
      1,
    );
    expect([game.step(3000).count('recall'), game.step(1, { serve1: 1 }).count('recall')]).toEqual([
      0, 1,
    ]);
  });

  test.each([
    [8, 'givenUp', 720],
    [9, 'skipped', 900],
  ])('of 10 bricks, a skip after %i counts as %s, and is no win', (broken, ending, score) => {
    const game = level('R R R R R R R R R');
    for (let column = 0; column < broken; column++) game.hit(column, 0);
    expect(game.step(1, { skip: 1 }).status()).toMatchObject({
      phase: 'over',
      outcome: undefined,
      verdict: 'Level skipped',
      stars: 0,
      tally: { cleared: 0, [ending]: 1 },
      scores: [score],
    });
  });

  test('a level with no counting brick is won at once, and earns no star', () => {
    for (const rules of [medium, campaign])
      expect(table('W A Q', rules).step().status()).toMatchObject({
        outcome: 'won',
        stars: 0,
        tally: { cleared: 0, empty: 1 },
      });
  });

  test('a level given up is not made good by clearing the next', () => {
    const game = table('level: a\nR\nlevel: b\nR', medium).step(1, { skip: 1 });
    game.addBall(60, 60, 0, -1).until('won');
    expect(game.status()).toMatchObject({ outcome: undefined, tally: { cleared: 1, givenUp: 1 } });
  });

  test.each([
    [0, undefined, 0],
    [1, undefined, 0],
    [2, 'won', 1],
    [3, 'won', 1],
  ])(
    'with %i of 4 bricks broken and the rest removed, the outcome is %s',
    (broken, outcome, stars) => {
      const game = level('R R R');
      for (let column = 0; column < broken; column++) game.hit(column, 0);
      for (let left = 4 - broken; left > 0; left--)
        game.step(1, { remove: 1 }).step(1, { serve1: 1 }).step();
      expect(game.status()).toMatchObject({ phase: 'over', outcome, stars });
    },
  );

  test('removing dynamite before any serve clears nothing', () => {
    const game = table('X R\nR R', medium);
    game
      .step(1, { remove: 1 })
      .step(1, { pickX: encodePosition(60), pickY: encodePosition(30), serve1: 1 });
    expect(game.until('won').status()).toMatchObject({ outcome: undefined, stars: 0 });
  });

  test('any one brick can be removed for a tenth of the score, by keys or by a press', () => {
    const game = level('W W W').catch('points-1000').addBall(300, 300, 1, 1);
    const { y } = game.ball();
    game.step(1, { remove: 1 }).step(1, { move1: -100 }).step(50);
    expect(game.ball().y).toBe(y);
    game.step(1, { serve1: 1 }).step(50);
    expect(game.ball().y).toBe(y);
    expect(game.step(1, { serve1: 1 }).ball().y).toBeGreaterThan(y);
    game.step(1, { remove: 1 });
    game.step(1, { pickX: encodePosition(60), pickY: encodePosition(50), serve1: 1 });
    expect([0, 1, 2].map((column) => game.brickAt(column, 0) !== null)).toEqual([
      false,
      false,
      true,
    ]);
    expect(game.state.score).toBe(810);
  });
});
