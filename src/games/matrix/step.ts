import { isHeld, type Inputs } from '../../contract/channels.js';
import { TICKS_PER_SECOND, type Emit } from '../../contract/game.js';
import { createRandom } from '../../contract/random.js';
import { moveBall, newBall, tryReturn } from './ball.js';
import { scrollLength } from './leds.js';
import { movePaddle } from './paddle.js';
import type { Setup } from './setup.js';
import { FULL_ROW, LAST, placeOf, type State } from './state.js';

export function start(setup: Setup, seed: number): State {
  const random = createRandom(seed);
  return {
    setup,
    random,
    phase: 'serving',
    ball: newBall(random),
    speed: setup.speed,
    progress: 0,
    paddle: 3,
    heldWay: 0,
    heldTicks: 0,
    idleReturns: 0,
    wasServeHeld: false,
    dots: setup.dots ? FULL_ROW : 0,
    score: 0,
    lives: setup.lives,
    scrollTicks: 0,
  };
}

export function step(state: State, inputs: Inputs, emit: Emit): void {
  const isPressed = isHeld(inputs, 'serve') && !state.wasServeHeld;
  state.wasServeHeld = isHeld(inputs, 'serve');
  switch (state.phase) {
    case 'serving':
      movePaddle(state, inputs);
      if (isPressed) state.phase = 'playing';
      return;
    case 'playing':
      movePaddle(state, inputs);
      return play(state, emit);
    case 'ending':
      if (++state.scrollTicks >= scrollLength(state.score) || isPressed) state.phase = 'over';
      return;
    case 'over':
      return;
  }
}

function play(state: State, emit: Emit): void {
  tryReturn(state, emit);
  // Counted in 120ths of a cell, in which both usual speeds add up exactly.
  state.progress += state.speed;
  if (state.progress < TICKS_PER_SECOND) return;
  state.progress -= TICKS_PER_SECOND;
  moveBall(state, emit);
  tryReturn(state, emit);
  if (state.ball.y <= LAST) return;

  state.lives--;
  emit(state.lives > 0 ? 'miss' : 'lost', ...placeOf(state.ball.x, LAST));
  state.ball = newBall(state.random);
  if (state.lives === 0) state.phase = 'ending';
}
