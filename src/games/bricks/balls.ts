// Balls coming into play, changing pace, and going out.
import { isHeld, type Inputs } from '../../contract/channels.js';
import type { Emit } from '../../contract/game.js';
import { scaled, type Velocity } from '../../contract/vectors.js';
import { addBall, readBall, removeBall, setBallVelocity, type Point } from '../../physics/index.js';
import { serveVelocity } from './bounces.js';
import { channelNames } from './channels.js';
import { modifier } from './effects.js';
import { outward, ridingBall } from './paddles.js';
import type { Ball, State } from './state.js';

const MOST_BALLS = 1000;

/** `velocity` is the ball's with no power-up active. */
export function launchBall(state: State, { x, y }: Point, velocity: Velocity): void {
  if (state.balls.length >= MOST_BALLS) return;
  const pace = modifier(state, 'speed');
  const { radius } = state.setup.rules.ball;
  const id = addBall(state.world, { x, y, radius, ...scaled(velocity, pace) });
  state.balls.push({ id, pace, usefulAt: state.tick, bouncedAt: -1, struck: [] });
}

/** A serve takes a fresh press, so a button still held from the last level launches nothing. */
export function serveOnPress(state: State, inputs: Inputs, emit: Emit): void {
  const { rules } = state.setup;
  state.paddles.forEach((paddle, seat) => {
    const isServeHeld = isHeld(inputs, channelNames(seat).serve);
    const isPressed = isServeHeld && !paddle.wasServeHeld;
    paddle.wasServeHeld = isServeHeld;
    if (!isPressed || state.phase !== 'serving' || seat !== state.server) return;
    const place = ridingBall(rules, paddle, paddle.x);
    launchBall(state, place, serveVelocity(rules, outward(paddle.rules), state.random));
    state.phase = 'playing';
    emit('serve', place.x, place.y);
  });
}

/** A ball slows at once, but never speeds up on its way to a paddle. */
export function keepPace(state: State): void {
  const pace = modifier(state, 'speed');
  for (const ball of state.balls) {
    if (ball.pace === pace) continue;
    const motion = readBall(state.world, ball.id);
    const isComing = state.paddles.some(({ rules }) => motion.vy * outward(rules) < 0);
    if (pace > ball.pace && isComing) continue;
    setVelocity(state, ball, scaled(motion, pace / ball.pace));
    ball.pace = pace;
  }
}

export function removeLostBalls(state: State, emit: Emit): void {
  const { field, court, ball } = state.setup.rules;
  const top = court.y - ball.radius;
  const bottom = field.height + ball.radius;
  for (const candidate of state.balls) {
    const { x, y } = readBall(state.world, candidate.id);
    if (y >= top && y <= bottom) continue;
    takeBall(state, candidate);
    const seat = state.paddles.findIndex(
      ({ rules }) => rules.edge === (y < top ? 'top' : 'bottom'),
    );
    state.server = Math.max(0, seat);
    if (state.balls.length > 0) emit('ball-lost', x, y);
  }
}

export function takeBall(state: State, ball: Ball): void {
  removeBall(state.world, ball.id);
  state.balls = state.balls.filter((other) => other !== ball);
}

export function setVelocity(state: State, ball: Ball, { vx, vy }: Velocity): void {
  setBallVelocity(state.world, ball.id, vx, vy);
}
