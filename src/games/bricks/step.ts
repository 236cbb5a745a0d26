import type { Inputs } from '../../contract/channels.js';
import { TICK_SECONDS, type Emit } from '../../contract/game.js';
import { createRandom } from '../../contract/random.js';
import { advance } from '../../physics/index.js';
import { keepPace, removeLostBalls, serveOnPress, takeBall } from './balls.js';
import { layBoard } from './board.js';
import { handleContact } from './contacts.js';
import { moveDrops } from './drops.js';
import { spendEffects } from './effects.js';
import { movePaddles, recentre } from './paddles.js';
import type { Setup } from './setup.js';
import type { State } from './state.js';

export function start(setup: Setup, seed: number): State {
  return {
    setup,
    random: createRandom(seed),
    tick: 0,
    phase: 'serving',
    outcome: undefined,
    score: 0,
    lives: setup.rules.lives,
    server: 0,
    isHurt: false,
    ...layBoard(setup, setup.first),
  };
}

export function step(state: State, inputs: Inputs, emit: Emit): void {
  if (state.phase === 'over') return;
  state.tick++;
  movePaddles(state, inputs);
  advance(state.world, TICK_SECONDS, (contact) => handleContact(state, contact, emit));
  removeLostBalls(state, emit);
  moveDrops(state, emit);
  spendEffects(state, 'ticks');
  if (state.balls.length <= 1) spendEffects(state, 'untilOneBall', Infinity);
  keepPace(state);
  settleRound(state, emit);
  serveOnPress(state, inputs, emit);
}

/** The last brick counts before the last ball, when both go on one tick. */
function settleRound(state: State, emit: Emit): void {
  if (state.phase !== 'playing') return;
  const { width, height } = state.setup.rules.field;
  const isLost = state.isHurt || state.balls.length === 0;
  state.isHurt = false;
  if (state.bricksLeft === 0) emit(clearLevel(state), width / 2, height / 2);
  else if (isLost) emit(loseLife(state), width / 2, height / 2);
}

function clearLevel(state: State): 'won' | 'level-cleared' {
  if (state.level === state.setup.last) return finish(state, 'won');
  Object.assign(state, layBoard(state.setup, state.level + 1, state.paddles));
  state.phase = 'serving';
  return 'level-cleared';
}

function loseLife(state: State): 'lost' | 'life-lost' {
  state.lives--;
  if (state.lives === 0) return finish(state, 'lost');
  for (const ball of state.balls) takeBall(state, ball);
  for (const paddle of state.paddles) recentre(paddle, state.setup.rules);
  state.drops = [];
  state.effects = [];
  state.phase = 'serving';
  return 'life-lost';
}

function finish<Outcome extends 'won' | 'lost'>(state: State, outcome: Outcome): Outcome {
  state.phase = 'over';
  state.outcome = outcome;
  return outcome;
}
