import type { Emit } from '../../contract/game.js';
import { randomInteger, randomSign, type Random } from '../../contract/random.js';
import { cellOfPaddle } from './paddle.js';
import { FULL_ROW, LAST, placeOf, type Ball, type State } from './state.js';

/** How many rows above the panel a new ball starts, which is the player's breather. */
const DROP_ROWS = 5;
/** After this many returns by a paddle that has not moved, the ball rolls along the top. */
const MOST_IDLE_RETURNS = 2;

export function newBall(random: Random): Ball {
  return {
    x: randomInteger(random, 0, LAST),
    y: -DROP_ROWS,
    dx: randomInteger(random, -1, 1),
    dy: 1,
  };
}

/**
 * One cell on. At a side the ball turns without leaving its column, as one that fills its cell
 * would; turning within the same move would bring it back to the very cell that it left.
 */
export function slide(ball: Ball): void {
  const x = ball.x + ball.dx;
  if (x < 0 || x > LAST) ball.dx = -ball.dx;
  else ball.x = x;
  ball.y += ball.dy;
}

export function moveBall(state: State, emit: Emit): void {
  const { ball } = state;
  const { dx } = ball;
  slide(ball);
  if (ball.dx !== dx && ball.y >= 0) emit('wall', ...placeOf(ball.x, ball.y));
  if (ball.dy === 0) ball.dy = randomInteger(state.random, 0, 1);
  else if (ball.y === 0 && ball.dy < 0) meetTop(state, emit);
}

/** The ball waits on the bottom row for one move, and the paddle may reach it at any time in it. */
export function tryReturn(state: State, emit: Emit): void {
  const { ball, setup } = state;
  const cell = ball.y === LAST && ball.dy > 0 ? cellOfPaddle(state, ball.x) : undefined;
  if (cell === undefined) return;
  ball.dx = setup.return === 'aimed' ? cell : randomInteger(state.random, -1, 1);
  ball.dy = -1;
  state.idleReturns++;
  if (!setup.dots) state.score++;
  emit('paddle', ...placeOf(ball.x, ball.y));
}

function meetTop(state: State, emit: Emit): void {
  const { ball, random } = state;
  const { dots } = state.setup;
  // A true mirror could bring the ball back, for ever, to a paddle that nobody holds.
  ball.dy = state.idleReturns > MOST_IDLE_RETURNS ? 0 : 1;
  ball.dx ||= randomSign(random);

  const dot = state.dots & (1 << ball.x);
  state.dots ^= dot;
  if (dot !== 0) state.score++;
  const isCleared = dots !== undefined && state.dots === 0;
  if (isCleared) {
    state.dots = FULL_ROW;
    state.speed = Math.min(dots.mostSpeed, state.speed * dots.speedUp);
  }
  emit(isCleared ? 'row-cleared' : dot === 0 ? 'wall' : 'dot', ...placeOf(ball.x, ball.y));
}
