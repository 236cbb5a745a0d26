import { describe, expect, test } from 'vitest';
import { encodeAxis } from '../../../src/contract/channels.js';
import { createRandom, randomBetween } from '../../../src/contract/random.js';
import { NewerError, parseSetup, wholeBetween } from '../../../src/contract/schemas.js';
import { worlds } from '../../../src/games/bricks/art/worlds-theme.js';
import { brickAt, centreOf } from '../../../src/games/bricks/grid.js';
import { breakBrick } from '../../../src/games/bricks/damage.js';
import { createBricks } from '../../../src/games/bricks/game.js';
import { bricks } from '../../../src/games/bricks/level-file-rules.js';
import { defineMechanism } from '../../../src/games/bricks/mechanism.js';
import { campaign } from '../../../src/games/bricks/rule-sets/campaign.js';
import { MECHANISMS } from '../../../src/games/bricks/rules/bonuses.js';
import { copyState } from '../../../src/session/copy.js';
import { hashState } from '../../../src/session/hash.js';
import { decodeReplay, encodeReplay } from '../../../src/session/replay/format.js';
import { replayOf } from '../../../src/session/replay/replay.js';
import { findDifference } from '../../../src/session/replay/verifier.js';
import { createRecorder } from '../../../src/session/recording.js';
import { recordDrawing } from '../../catalogue.js';
import { pointAt, setupOf, table } from './table.js';

const lasting = (more) => ({
  onCatch: [],
  modifiers: {},
  lasts: { kind: 'ticks', count: 6000 },
  again: 'stack',
  cancels: [],
  ...more,
});

/** The campaign, in which every power lasts, stacks and cancels nothing. */
const POWERS = Object.keys(campaign.powerUps).filter((id) => campaign.powerUps[id].power);
const rulesWith = (rows = {}) => ({
  ...campaign,
  lightning: undefined,
  powerUps: {
    ...campaign.powerUps,
    ...Object.fromEntries(
      POWERS.map((id) => [id, lasting({ power: campaign.powerUps[id].power })]),
    ),
    ...rows,
  },
});

const gameWith = (...more) =>
  createBricks({ worlds }, new Map([...MECHANISMS, ...more.map((each) => [each.kind, each])]));

/** Sends a ball up at the brick in this column of the first row, and plays until it is there. */
function strike(game, column) {
  const { x, y } = centreOf(brickAt(game.state, column, 0));
  return game.addBall(x, y + 22, 0, -1).step(3);
}

describe('a mechanism that only this test knows', () => {
  // Every `nth` brick that breaks takes the one on its right with it.
  const domino = defineMechanism(
    'domino',
    { nth: wholeBetween(1, 9) },
    {
      onBreak(state, { power, effect }, brick, context) {
        const count = (effect.memory?.[0] ?? 0) + 1;
        effect.memory = [count];
        const next = brickAt(state, brick.column + 1, brick.row);
        if (next && count % power.nth === 0) breakBrick(state, next, centreOf(next), context);
      },
      appearance: { halo: '#123456' },
    },
  );
  const game = gameWith(domino);
  const rules = rulesWith({ domino: lasting({ power: { kind: 'domino', nth: 2 } }) });
  const level = 'R . R R . . . . . . . . R';

  test('acts through its row, with numbers of its own, and shows', () => {
    const played = table(level, rules, 1, game).catch('domino');
    expect(strike(played, 0).count('break')).toBe(1);
    expect(strike(played, 2).count('break')).toBe(3);
    expect(JSON.stringify(recordDrawing(game, played.state, {}, 1))).toContain('#123456');
  });

  test('has its numbers hashed', () => {
    const { state } = strike(table(level, rules, 1, game).catch('domino'), 0);
    const other = copyState(state);
    expect(hashState(game, other)).toBe(hashState(game, state));
    other.effects[0].memory[0]++;
    expect(hashState(game, other)).not.toBe(hashState(game, state));
  });

  test('breaks a brick once, though the ball was about to strike it too', () => {
    const eager = rulesWith({ domino: lasting({ power: { kind: 'domino', nth: 1 } }) });
    const played = table('R 3 . . . . . . . . . . R', eager, 1, game).catch('domino');
    played.addBall(41, 112, 0, -1).step(6);
    expect([played.count('break'), played.hitsLeft(), played.state.bricksLeft]).toEqual([
      2,
      [1],
      1,
    ]);
  });

  test('travels in a replay, which a game without it refuses as newer', () => {
    const setup = setupOf('R R R R R R R R R R R R R\n'.repeat(4), rules, game);
    for (const cell of setup.levels[0].cells) cell.drop = 'domino';
    const [state, bot] = [game.start(setup, 1), game.bot(0, 1)];
    const recorder = createRecorder({ game, setup }, 1);
    for (let tick = 0; tick < 1800; tick++) {
      const inputs = bot.play(state);
      game.step(state, inputs, () => {});
      recorder.note(inputs, state);
    }
    expect(state.effects.some(({ memory }) => memory)).toBe(true);
    const replay = decodeReplay(encodeReplay(replayOf('own', { game, setup }, recorder, state)));
    expect(findDifference(game, replay)).toBeUndefined();
    expect(() => findDifference(bricks, replay)).toThrow(NewerError);
  });

  test('has its fields checked', () => {
    const setup = setupOf('R', rules, game);
    setup.rules.powerUps.domino.power.nth = 0;
    expect(() => parseSetup(game.setupSchema, setup)).toThrow('powerUps.domino.power.nth');
  });
});

test('hooks are called by the alphabet of their kinds, whatever the order of catching', () => {
  const calls = [];
  const noting = (kind) => defineMechanism(kind, {}, { onTick: () => calls.push(kind) });
  const rules = rulesWith({
    one: lasting({ power: { kind: 'zebra' } }),
    two: lasting({ power: { kind: 'ant' } }),
  });
  for (const [first, second] of [
    ['one', 'two'],
    ['two', 'one'],
  ]) {
    const game = table('R', rules, 1, gameWith(noting('zebra'), noting('ant')));
    game.catch(first).catch(second);
    calls.length = 0;
    game.step();
    expect(calls).toEqual(['ant', 'zebra']);
  }
});

describe('two powers together', () => {
  const LEVEL = '3 . . R . . 3 . . . A . 3';
  const falling = (game, powerUp) => {
    const drop = { powerUp, x: 20, y: 300, vy: 1 };
    game.state.drops.push(drop);
    game.step(2);
    return drop.x > 20;
  };
  const moving = (game, ticks, inputs = {}) => {
    for (let tick = 0; tick < ticks; tick++)
      game.step(1, { move1: encodeAxis(tick % 2 ? 1 : -1), ...inputs });
    return game;
  };
  // With its own power-up caught, each of these is true; with none, it is false.
  const SIGNS = {
    shooter: (game) => game.step(40).count('shot') >= 1,
    gun: (game) => game.step(60, { fire1: 1 }).count('shot') >= 4,
    gold: (game) => {
      breakBrick(game.state, brickAt(game.state, 3, 0), { x: 0, y: 0 }, context);
      return game.state.drops.some(({ powerUp }) => powerUp === 'points-1000');
    },
    sticky: (game) => moving(game.addBall(240, 580, 0, 1), 6).state.heldBalls.length === 1,
    energy: (game) => !brickAt(strike(game, 10).state, 10, 0),
    explosive: (game) => strike(game, 6).state.fuses.length === 1,
    floor: (game) => game.addBall(30, 600, 0, 1).step(8).ball().vy < 0,
    magnet: (game) => falling(game, 'life'),
    jinx: (game) => falling(game, 'narrow'),
    frozen: (game) => game.step(1, pointAt(100)).state.paddles[0].x === 240,
    dark: (game) => !JSON.stringify(recordDrawing(bricks, game.state, {}, 1)).includes('rgb('),
    chaos: (game) => Math.abs(game.addBall(100, 48, 0, -1).step(4).ball().vx) > 0,
    ghost: (game) => game.step(30).addBall(240, 585, 0, 1).step(4).count('paddle') === 0,
    weak: (game) => strike(game, 6).count('armour') === 1,
  };
  /** For a sign that needs more than `LEVEL`. */
  const OWN_LEVELS = {};
  const context = { inputs: {}, emit: () => {}, mechanisms: MECHANISMS };
  const rules = rulesWith();
  /** Chance has a part in some, so it is enough that one of a few seeds shows it. */
  const shows = (id, caught) =>
    [1, 2, 3, 4, 5, 6, 7, 8].some((seed) => {
      const game = table(OWN_LEVELS[id] ?? LEVEL, rules, seed);
      // A ghost that is also frozen catches nothing after a moment, so both fall at once.
      game.state.drops.push(...caught.map((powerUp) => ({ powerUp, x: 240, y: 596, vy: 1 })));
      return SIGNS[id](game.step());
    });

  test.each(POWERS)('%s acts beside each other power, caught before it or after', (id) => {
    expect(SIGNS[id], `add a sign for ${id} to SIGNS`).toBeTypeOf('function');
    expect(shows(id, [])).toBe(false);
    for (const other of POWERS) {
      expect(shows(id, [id, other]), `before ${other}`).toBe(true);
      expect(shows(id, [other, id]), `after ${other}`).toBe(true);
    }
  });

  test.each(POWERS)('%s and any other keep the balls in the court under random input', (id) => {
    for (const other of POWERS) {
      const game = table('3 R X H Z A Q 2 R X 3 Z R\n'.repeat(3), rules);
      const random = createRandom(7);
      game.catch(id).catch(other).addBall(100, 200, 1, -2).addBall(300, 200, -1, -2);
      for (let turn = 0; turn < 60; turn++) {
        game.step(10, { ...pointAt(randomBetween(random, 0, 480)), serve1: turn % 2, fire1: 1 });
        for (const index of game.state.balls.keys())
          expect(Math.abs(game.ball(index).x - 240), other).toBeLessThanOrEqual(228.001);
      }
      expect(game.state.bricksLeft).toBe(
        game.state.bricks.filter((brick) => brick && !campaign.bricks[brick.brick].armour).length,
      );
    }
  });

  test('an energy ball that is explosive flies on through armour, and leaves a blast', () => {
    const game = strike(table(LEVEL, rules).catch('energy').catch('explosive'), 10);
    expect([game.ball().vy < 0, game.step(20).count('blast')]).toEqual([true, 1]);
  });
});

describe('a power-up that stacks', () => {
  test('multiplies its figure once for each catch, and each catch ends on its own', () => {
    const wider = lasting({ modifiers: { width: 1.5 }, lasts: { kind: 'ticks', count: 100 } });
    const game = table('R', rulesWith({ wider })).catch('wider').step(49).catch('wider');
    const widths = [1, 50, 50].map((ticks) => game.step(ticks).state.paddles[0].width);
    expect(widths).toEqual([84 * 2.25, 84 * 1.5, 84]);
  });

  test('has its hooks called once for each catch', () => {
    const shots = (catches) => {
      const game = table('R', rulesWith());
      for (let caught = 0; caught < catches; caught++) game.catch('gun');
      return game.step(36, { fire1: 1 }).count('shot');
    };
    expect([1, 2, 3].map(shots)).toEqual([2, 4, 6]);
  });

  test('stops at sixteen', () => {
    const game = table('R', rulesWith());
    for (let caught = 0; caught < 20; caught++) game.catch('magnet');
    expect(game.state.powers).toHaveLength(16);
  });

  test('has its figures worked out when the stack changes, and not on other ticks', () => {
    const game = table('R', rulesWith()).catch('heavy');
    const { figures, powers } = game.state;
    game.step(100);
    expect(game.state.figures).toBe(figures);
    expect(game.state.powers).toBe(powers);
    expect([figures.damage, game.step(15 * 120).state.figures.damage]).toEqual([10, 1]);
  });
});

describe('rules ask for each mechanism by itself', () => {
  const plain = { ...campaign, course: undefined };

  test('a fire button comes with a gun, and not with a course', () => {
    const hasFire = (rules) =>
      bricks.channels(setupOf('R', rules)).some(({ name }) => name === 'fire1');
    expect([plain, { ...campaign, powerUps: {} }].map(hasFire)).toEqual([true, false]);
  });

  test('an empty level ends before the serve only if they say so', () => {
    const phaseWith = (rules) => table('W', rules).step().status().phase;
    const cases = [plain, { ...plain, endsEmptyLevels: true }, campaign];
    expect(cases.map(phaseWith)).toEqual(['serving', 'over', 'over']);
  });

  test('lives are refilled, and difficulties offered, only if they say so', () => {
    const livesAfter = (rules) => {
      const { state } = table('R', rules);
      return bricks.levels.carry(state.setup, { ...state, lives: 1 }).carried.lives;
    };
    expect([plain, { ...plain, refillsLives: true }, campaign].map(livesAfter)).toEqual([1, 3, 3]);
    const setup = setupOf('R', { ...plain, hasDifficulties: true });
    expect(bricks.options.list(setup).map(({ name }) => name)).toEqual(['difficulty']);
    const hard = parseSetup(
      bricks.setupSchema,
      bricks.options.apply(setup, { difficulty: 'hard' }),
    );
    expect(hard.rules.lives).toBe(4);
  });
});
