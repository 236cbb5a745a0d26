// What the rules make of each contact that the physics reports.
import { TICKS_PER_SECOND, type Emit } from '../../contract/game.js';
import { randomBetween, randomSign } from '../../contract/random.js';
import { scaled, turned, type Velocity } from '../../contract/vectors.js';
import { readBall, readBody, type Contact } from '../../physics/index.js';
import { setVelocity } from './balls.js';
import { brickAt, brickOfBody } from './board.js';
import { bounceOff, returnVelocity, withLeastRise } from './bounces.js';
import { hitBrick } from './damage.js';
import { modifier, spendEffects } from './effects.js';
import { outward } from './paddles.js';
import type { Ball, Brick, Paddle, State } from './state.js';

/** A ball that has done nothing for this long may be in a closed orbit. */
const IDLE_TICKS = 5 * TICKS_PER_SECOND;
/** Each bounce of an idle ball is turned by an angle with a tangent in this range: 3° to 11°. */
const NUDGE = { least: 0.05, most: 0.2 };

export function handleContact(state: State, contact: Readonly<Contact>, emit: Emit): void {
  const ball = state.balls.find(({ id }) => id === contact.ball);
  if (!ball) return;
  const paddle = state.paddles.find(({ body }) => body === contact.body);
  const brick = brickOfBody(state, contact.body);
  if (paddle) {
    meetPaddle(state, ball, paddle, contact, emit);
  } else if (brick) {
    meetBrick(state, ball, brick, contact, emit);
  } else {
    emit('wall', contact.x, contact.y);
    steer(state, ball, readBall(state.world, ball.id), contact);
  }
}

function meetPaddle(
  state: State,
  ball: Ball,
  paddle: Paddle,
  contact: Readonly<Contact>,
  emit: Emit,
): void {
  const { rules } = state.setup;
  const { face, thickness } = paddle.rules;
  const away = outward(paddle.rules);
  const isComing = contact.inVy * away < 0;
  if (isComing) emit('paddle', contact.x, contact.y);
  if (!isComing || (face - contact.y) * away > thickness / 2) {
    // Too late to return, or returned already. The paddle's speed must not become the ball's.
    steer(state, ball, bounceOff(contact, contact.nx, contact.ny), contact);
    return;
  }
  spendEffects(state, 'hits');
  const halfWidth = paddle.width / 2;
  const offset = (contact.x - readBody(state.world, paddle.body).x - halfWidth) / halfWidth;
  ball.pace = modifier(state, 'speed');
  // A paddle left alone can be one more wall of a closed orbit.
  if (paddle.movedAt > ball.usefulAt) ball.usefulAt = state.tick;
  setVelocity(state, ball, scaled(returnVelocity(rules, offset, away), ball.pace));
}

function meetBrick(
  state: State,
  ball: Ball,
  brick: Brick,
  contact: Readonly<Contact>,
  emit: Emit,
): void {
  const { nx, ny } = contact;
  const isCorner = nx !== 0 && ny !== 0;
  // Bricks may stand a little apart, but to the ball a corner with a neighbour is part of a wall.
  const beside = isCorner ? brickAt(state, brick.column + Math.sign(nx), brick.row) : null;
  const below = isCorner ? brickAt(state, brick.column, brick.row + Math.sign(ny)) : null;
  const neighbour = Math.abs(ny) > Math.abs(nx) ? beside : below;

  const instant = state.tick + contact.time * TICKS_PER_SECOND;
  if (ball.bouncedAt !== instant) ball.struck = [];
  const isFirstReport = ball.struck.length === 0;
  ball.bouncedAt = instant;
  for (const struck of neighbour ? [brick, neighbour] : [brick]) {
    if (ball.struck.includes(struck.body)) continue;
    ball.struck.push(struck.body);
    if (hitBrick(state, struck, contact, emit)) ball.usefulAt = state.tick;
  }
  if (!isFirstReport) return;

  if (neighbour === null) steer(state, ball, alone(state, ball, contact), contact);
  else if (neighbour === beside) steer(state, ball, bounceOff(contact, 0, Math.sign(ny)), contact);
  else steer(state, ball, bounceOff(contact, Math.sign(nx), 0), contact);
}

/** The bounce off a brick that is no part of a seam. */
function alone(state: State, ball: Ball, contact: Readonly<Contact>): Velocity {
  const mirrored = readBall(state.world, ball.id);
  // Straight back means head on, or two things at once; either way it stands.
  const isReversed = mirrored.vx === -contact.inVx && mirrored.vy === -contact.inVy;
  return isReversed ? mirrored : bounceOff(contact, contact.nx, contact.ny);
}

/** Every bounce but a return ends here, where flat paths and closed orbits are mended. */
function steer(state: State, ball: Ball, velocity: Velocity, contact: Readonly<Contact>): void {
  const { random } = state;
  const isIdle = state.tick - ball.usefulAt > IDLE_TICKS;
  const nudged = isIdle
    ? turned(velocity, randomSign(random) * randomBetween(random, NUDGE.least, NUDGE.most))
    : velocity;
  setVelocity(state, ball, withLeastRise(nudged, state.setup.rules.ball.leastRise, contact.ny));
}
