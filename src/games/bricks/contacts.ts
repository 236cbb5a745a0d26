// What the rules make of each contact that the physics reports.
import { bounceOff } from '../../contract/bounces.js';
import { TICKS_PER_SECOND } from '../../contract/game.js';
import { clamp, scaled } from '../../contract/vectors.js';
import { readBall, readBody, type Contact } from '../../physics/index.js';
import { setVelocity, takeBall } from './balls.js';
import { brickAt, brickOfBody } from './board.js';
import { bounceOffBox, isIntoCorner, returnVelocity } from './bounces.js';
import { breakBrick, hitByBall } from './damage.js';
import { modifier, powerOf, spendEffects } from './effects.js';
import type { Emit } from './events.js';
import { outward, paddleVx } from './paddles.js';
import { rowOf } from './rows.js';
import type { Rules } from './rules.js';
import { landShot } from './shots.js';
import type { Ball, Brick, Paddle, State } from './state.js';
import { jittered, lawful, scattered, steer } from './steering.js';

export function handleContact(state: State, contact: Readonly<Contact>, emit: Emit): void {
  const ball = state.balls.find(({ id }) => id === contact.ball);
  if (!ball) return landShot(state, contact, emit);
  const paddle = state.paddles.find(({ body }) => body === contact.body);
  const brick = brickOfBody(state, contact.body);
  if (paddle) {
    meetPaddle(state, ball, paddle, contact, emit);
  } else if (brick) {
    meetBrick(state, ball, brick, contact, emit);
  } else {
    emit('wall', contact.x, contact.y);
    const isChaotic = powerOf(state, 'chaos') !== undefined;
    steer(
      state,
      ball,
      isChaotic ? scattered(state, contact) : readBall(state.world, ball.id),
      contact,
    );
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
  const away = outward(paddle.rules);
  const isComing = contact.inVy * away < 0;
  ball.touchedAt = state.tick;
  if (isComing) emit('paddle', contact.x, contact.y);
  if (!isComing || !isReturnable(rules, paddle, contact)) {
    // The engine's bounce is set aside, since the paddle's speed must not become the ball's.
    steer(state, ball, bounceOff(contact, contact.nx, contact.ny), contact);
    return;
  }
  const halfWidth = paddle.width / 2;
  const offset = (contact.x - readBody(state.world, paddle.body).x - halfWidth) / halfWidth;
  const incoming = scaled({ vx: contact.inVx, vy: contact.inVy }, 1 / ball.pace);
  const velocity =
    rules.corners === 'diagonal' && isIntoCorner(contact)
      ? scaled(bounceOffBox(rules, contact), 1 / ball.pace)
      : returnVelocity(rules, { incoming, offset, paddleVx: paddleVx(paddle), outward: away });
  spendEffects(state, 'hits');
  ball.pace = modifier(state, 'speed');
  // A paddle left alone can be one more wall of a closed orbit.
  if (paddle.movedAt > ball.usefulAt) ball.usefulAt = state.tick;
  state.combo = 0;
  const leaving = lawful(rules, scaled(velocity, ball.pace), away);
  if (!powerOf(state, 'sticky')) return setVelocity(state, ball, leaving);
  takeBall(state, ball);
  const seat = state.paddles.indexOf(paddle);
  // On the very end, a ball that is carried to the wall would be inside it.
  const reach = Math.max(0, 1 - rules.ball.radius / halfWidth);
  state.riders.push({
    seat,
    offset: clamp(offset, -reach, reach),
    velocity: scaled(leaving, 1 / ball.pace),
  });
}

/** A return by offset is given from the front half of the paddle's ends too; a mirror is not. */
function isReturnable(rules: Rules, paddle: Paddle, { y, ny }: Readonly<Contact>): boolean {
  const away = outward(paddle.rules);
  if (rules.return.kind === 'spin') return ny * away > 0;
  return (paddle.rules.face - y) * away <= paddle.rules.thickness / 2;
}

function meetBrick(
  state: State,
  ball: Ball,
  brick: Brick,
  contact: Readonly<Contact>,
  emit: Emit,
): void {
  const { rules } = state.setup;
  const { armour, scatters } = rowOf(rules.bricks, brick.brick);
  const instant = state.tick + contact.time * TICKS_PER_SECOND;
  if (armour <= (powerOf(state, 'pierce')?.armour ?? -1)) {
    ball.usefulAt = ball.touchedAt = state.tick;
    // It may have bounced, at this same instant, off something that it cannot pierce.
    if (ball.bouncedAt !== instant)
      setVelocity(state, ball, { vx: contact.inVx, vy: contact.inVy });
    return breakBrick(state, brick, contact, emit);
  }
  const { nx, ny } = contact;
  const isFromBelowOrAbove = Math.abs(ny) > Math.abs(nx);
  // Bricks may stand a little apart, but to the ball a corner with a neighbour is part of a wall.
  const { seam } = rules.ball;
  const column = isFromBelowOrAbove ? edgeNear(contact.x - brick.x, brick.width, seam) : 0;
  const row = isFromBelowOrAbove ? 0 : edgeNear(contact.y - brick.y, brick.height, seam);
  const neighbour = column || row ? brickAt(state, brick.column + column, brick.row + row) : null;

  if (ball.bouncedAt !== instant) ball.struck = [];
  const isFirstReport = ball.struck.length === 0;
  ball.bouncedAt = instant;
  for (const struck of neighbour ? [brick, neighbour] : [brick]) {
    if (ball.struck.includes(struck.body)) continue;
    ball.struck.push(struck.body);
    if (hitByBall(state, struck, contact, emit)) ball.usefulAt = ball.touchedAt = state.tick;
  }
  if (!isFirstReport) return;
  if (scatters || powerOf(state, 'chaos'))
    return steer(state, ball, scattered(state, contact), contact);

  const mirrored = readBall(state.world, ball.id);
  const isInsideCorner =
    (nx === 0 || ny === 0) && mirrored.vx === -contact.inVx && mirrored.vy === -contact.inVy;
  const flat = isFromBelowOrAbove
    ? bounceOff(contact, 0, Math.sign(ny))
    : bounceOff(contact, Math.sign(nx), 0);
  const velocity = neighbour ? flat : jittered(state, bounceOffBox(rules, contact), contact);
  steer(state, ball, isInsideCorner ? mirrored : velocity, contact);
}

/** −1 or 1 if `along` is beyond, or within `seam` of, that end of a side; otherwise 0. */
function edgeNear(along: number, length: number, seam: number): number {
  const margin = Math.min(seam, length / 4);
  return along <= margin ? -1 : along >= length - margin ? 1 : 0;
}
