import { TICK_SECONDS } from '../../contract/game.js';
import { createRandom } from '../../contract/random.js';
import { advance } from '../../physics/index.js';
import { keepPace, removeLostBalls, serveOnPress, takeBall } from './balls.js';
import { burnFuses, strikeLightning } from './blasts.js';
import { layLevel } from './grid.js';
import { handleContact } from './contacts.js';
import { livesAfter } from './levels.js';
import { moveDrops } from './drops.js';
import { setEffects, spendEffects } from './effects.js';
import { endingOf, outcomeOf } from './endings.js';
import type { Emit } from './events.js';
import { fadeFloor, letBallsPass, takeFloor } from './floor.js';
import { healBricks } from './growth.js';
import { callHooks, type Context } from './mechanism.js';
import { movePaddles, readPresses, resetPaddle } from './paddles.js';
import { asksFor } from './revisions.js';
import { moveHeldBalls } from './held-balls.js';
import type { Setup } from './setup.js';
import { removeLostShots, takeShot } from './shots.js';
import type { State } from './state.js';
import { takeWaysOut } from './ways-out.js';

export function start(setup: Setup, seed: number): State {
  return {
    setup,
    random: createRandom(seed),
    tick: 0,
    phase: 'serving',
    outcome: undefined,
    tally: { cleared: 0, skipped: 0, givenUp: 0, empty: 0 },
    score: setup.carried?.score ?? 0,
    lives: setup.carried?.lives ?? setup.rules.lives,
    server: 0,
    isHurt: false,
    held: { skip: false, remove: false, serve: false, way: 0, ticks: 0 },
    ...layLevel(setup, setup.first, 0),
  };
}

export function step(state: State, context: Context): void {
  const { inputs, emit, mechanisms } = context;
  if (state.phase === 'over' || takeWaysOut(state, context)) return;
  state.tick++;
  if (state.phase === 'playing') state.playTicks++;
  const pressed = readPresses(state, inputs);
  movePaddles(state, context);
  letBallsPass(state, mechanisms);
  advance(state.world, TICK_SECONDS, (contact) => handleContact(state, contact, context));
  removeLostBalls(state, emit);
  moveHeldBalls(state, pressed, emit);
  removeLostShots(state);
  callHooks('onTick', state, undefined, context);
  burnFuses(state, context);
  healBricks(state, emit);
  strikeLightning(state, context);
  moveDrops(state, context);
  spendEffects(state, 'ticks');
  if (countBalls(state) <= 1) spendEffects(state, 'untilOneBall', Infinity);
  callHooks('afterTick', state, undefined, context);
  fadeFloor(state);
  keepPace(state);
  settleRound(state, emit);
  serveOnPress(state, pressed, emit);
}

function countBalls({ balls, heldBalls }: State): number {
  return balls.length + heldBalls.length;
}

/** The last brick counts before the last ball, when both go on one tick. */
function settleRound(state: State, emit: Emit): void {
  const { rules } = state.setup;
  const { field } = rules;
  const isPlaying = state.phase === 'playing';
  const isCleared =
    state.exit !== undefined ||
    (state.bricksLeft === 0 && (isPlaying || asksFor(rules, 'endsEmptyLevels')));
  const isLost = isPlaying && (state.isHurt || countBalls(state) === 0);
  state.isHurt = false;
  if (isCleared) emit(clearLevel(state), field.width / 2, field.height / 2);
  else if (isLost) emit(loseLife(state), field.width / 2, field.height / 2);
}

function clearLevel(state: State): 'won' | 'level-cleared' {
  const ending = endingOf(state);
  state.tally = { ...state.tally, [ending]: state.tally[ending] + 1 };
  if (state.level === state.setup.last) {
    finish(state, outcomeOf(state));
    return 'won';
  }
  Object.assign(state, layLevel(state.setup, state.level + 1, state.tick, state.paddles));
  state.lives = livesAfter(state);
  state.phase = 'serving';
  return 'level-cleared';
}

function loseLife(state: State): 'lost' | 'life-lost' {
  state.lives--;
  state.livesLost++;
  if (state.lives === 0) {
    finish(state, 'lost');
    return 'lost';
  }
  for (const ball of state.balls) takeBall(state, ball);
  for (const shot of state.shots) takeShot(state, shot);
  for (const paddle of state.paddles) resetPaddle(paddle, state.setup.rules);
  takeFloor(state);
  state.heldBalls = [];
  state.drops = [];
  setEffects(state, []);
  state.combo = 0;
  state.servedAt = state.playTicks;
  state.phase = 'serving';
  return 'life-lost';
}

function finish(state: State, outcome: State['outcome']): void {
  state.phase = 'over';
  state.outcome = outcome;
}
