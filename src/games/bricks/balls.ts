// Balls coming into play, changing pace, and going out.
import { clamp, scaled, withSpeed, type Velocity } from '../../contract/vectors.js';
import { addBall, readBall, removeBall, setBallVelocity, type Point } from '../../physics/index.js';
import { inAllowedDirection, serveVelocity } from './bounces.js';
import type { Emit } from './events.js';
import { outward, ballOnPaddle } from './paddles.js';
import type { PaddleRules } from './rules.js';
import type { Ball, Paddle, State } from './state.js';

const MOST_BALLS = 1000;

/** `velocity` is the ball's with no power-up active. */
export function launchBall(state: State, { x, y }: Point, velocity: Velocity): void {
  if (state.balls.length >= MOST_BALLS) return;
  const pace = state.figures.speed;
  const { radius } = state.setup.rules.ball;
  const own = state.speed === undefined ? velocity : withSpeed(velocity, state.speed);
  const id = addBall(state.world, { x, y, radius, ...scaled(own, pace) });
  const times = { usefulAt: state.tick, touchedAt: state.tick, bouncedAt: -1 };
  state.balls.push({ id, pace, ...times, passesPaddle: false, struck: [] });
}

export function serveFrom(state: State, paddle: Paddle): void {
  const { rules } = state.setup;
  const velocity = serveVelocity(rules, outward(paddle.rules), state.random);
  launchBall(state, ballOnPaddle(rules, paddle, paddle.x), inAllowedDirection(rules, velocity));
}

/** `pressed` holds the seats whose serve has just gone down. */
export function serveOnPress(state: State, pressed: readonly number[], emit: Emit): void {
  const paddle = state.paddles[state.server];
  if (state.phase !== 'serving' || !paddle || !pressed.includes(state.server)) return;
  serveFrom(state, paddle);
  state.phase = 'playing';
  const { x, y } = ballOnPaddle(state.setup.rules, paddle, paddle.x);
  emit('serve', x, y);
}

function followRamp(state: State): void {
  const { ramp } = state.setup.rules;
  if (!ramp) return;
  const gained = ramp.step * Math.floor((state.playTicks - state.servedAt) / ramp.ticks);
  const speed = clamp(
    Math.min(ramp.to, ramp.from + gained) * state.figures.ramp,
    ramp.from,
    ramp.to,
  );
  if (speed === state.speed) return;
  state.speed = speed;
  for (const ball of state.balls)
    setVelocity(state, ball, withSpeed(readBall(state.world, ball.id), speed * ball.pace));
}

/** A ball slows at once, but never speeds up on its way to a paddle. */
export function keepPace(state: State): void {
  followRamp(state);
  const pace = state.figures.speed;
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
    state.server = seatAt(state, y < top ? 'top' : 'bottom');
    if (state.balls.length > 0) emit('ball-lost', x, y);
  }
}

function seatAt({ paddles }: State, edge: PaddleRules['edge']): number {
  return Math.max(
    0,
    paddles.findIndex(({ rules }) => rules.edge === edge),
  );
}

export function takeBall(state: State, ball: Ball): void {
  removeBall(state.world, ball.id);
  state.balls = state.balls.filter((other) => other !== ball);
}

export function setVelocity(state: State, ball: Ball, { vx, vy }: Velocity): void {
  setBallVelocity(state.world, ball.id, vx, vy);
}
