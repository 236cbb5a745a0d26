// What the rules make of each contact that the physics reports.
import { bounceOff } from '../../contract/bounces.js';
import { TICKS_PER_SECOND } from '../../contract/game.js';
import { scaled, type Velocity } from '../../contract/vectors.js';
import { readBall, readBody, type Contact } from '../../physics/index.js';
import { setVelocity } from './balls.js';
import { brickAt, brickOfBody, hasToGo } from './grid.js';
import { bounceOffBox, isIntoCorner, returnVelocity } from './bounces.js';
import { hitByBall, landHit } from './damage.js';
import { spendEffects } from './effects.js';
import { callHooks, type Context } from './mechanism.js';
import { outward, paddleVx } from './paddles.js';
import { rowOf } from './rows.js';
import type { Rules } from './rules.js';
import { landShot } from './shots.js';
import type { Ball, Brick, Paddle, State } from './state.js';
import { jittered, withinRules, scattered, steer } from './steering.js';

export function handleContact(state: State, contact: Readonly<Contact>, context: Context): void {
  const ball = state.balls.find(({ id }) => id === contact.ball);
  if (!ball) return landShot(state, contact, context);
  const paddle = state.paddles.find(({ body }) => body === contact.body);
  const brick = brickOfBody(state, contact.body);
  if (paddle) {
    meetPaddle(state, ball, paddle, contact, context);
  } else if (brick) {
    meetBrick(state, ball, brick, contact, context);
  } else {
    context.emit('wall', contact.x, contact.y);
    const chosen = chosenBounce(state, contact, false, context);
    steer(state, ball, chosen ?? readBall(state.world, ball.id), contact);
  }
}

function meetPaddle(
  state: State,
  ball: Ball,
  paddle: Paddle,
  contact: Readonly<Contact>,
  context: Context,
): void {
  const { rules } = state.setup;
  const away = outward(paddle.rules);
  const isComing = contact.inVy * away < 0;
  ball.touchedAt = state.tick;
  if (isComing) context.emit('paddle', contact.x, contact.y);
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
  ball.pace = state.figures.speed;
  // A paddle left alone can be one more wall of a closed orbit.
  if (paddle.movedAt > ball.usefulAt) ball.usefulAt = state.tick;
  state.combo = 0;
  const leaving = withinRules(rules, scaled(velocity, ball.pace), away);
  setVelocity(state, ball, leaving);
  callHooks('onReturn', state, { ball, paddle, offset, velocity: leaving }, context);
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
  context: Context,
): void {
  const { rules } = state.setup;
  const { armour, scatters = false } = rowOf(rules.bricks, brick.brick);
  const instant = state.tick + contact.time * TICKS_PER_SECOND;
  const piercing = pierces(state, armour, context) && hitByBall(state, brick, true, context);
  if (piercing && piercing.damage >= brick.hitsLeft) {
    ball.usefulAt = ball.touchedAt = state.tick;
    // It may have bounced, at this same instant, off something that it cannot pierce.
    if (ball.bouncedAt !== instant)
      setVelocity(state, ball, { vx: contact.inVx, vy: contact.inVy });
    return landHit(state, piercing, contact, context);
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
    const hit = (struck === brick && piercing) || hitByBall(state, struck, false, context);
    landHit(state, hit, contact, context);
    if (hasToGo(rules, struck)) ball.usefulAt = ball.touchedAt = state.tick;
  }
  if (!isFirstReport) return;
  const chosen = chosenBounce(state, contact, scatters, context);
  if (chosen) return steer(state, ball, chosen, contact);

  const mirrored = readBall(state.world, ball.id);
  const isInsideCorner =
    (nx === 0 || ny === 0) && mirrored.vx === -contact.inVx && mirrored.vy === -contact.inVy;
  const flat = isFromBelowOrAbove
    ? bounceOff(contact, 0, Math.sign(ny))
    : bounceOff(contact, Math.sign(nx), 0);
  const velocity = neighbour ? flat : jittered(state, bounceOffBox(rules, contact), contact);
  steer(state, ball, isInsideCorner ? mirrored : velocity, contact);
}

function pierces({ powers }: State, armour: number, { mechanisms }: Context): boolean {
  return powers.some(({ power }) => armour <= (mechanisms.get(power.kind)?.pierces?.(power) ?? -1));
}

/** The way out that a brick or a power chooses, if one does. */
function chosenBounce(
  state: State,
  contact: Readonly<Contact>,
  scatters: boolean,
  context: Context,
): Velocity | undefined {
  const bounce = { contact, velocity: scatters ? scattered(state, contact) : undefined };
  callHooks('onBounce', state, bounce, context);
  return bounce.velocity;
}

/** −1 or 1 if `along` is beyond, or within `seam` of, that end of a side; otherwise 0. */
function edgeNear(along: number, length: number, seam: number): number {
  const margin = Math.min(seam, length / 4);
  return along <= margin ? -1 : along >= length - margin ? 1 : 0;
}
