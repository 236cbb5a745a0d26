// What happens when a ball's contact falls due: the bounce, and the report of it.
import { bounce, keepVelocity, measureClosing } from './bounce.js';
import { evict } from './evict.js';
import { Ball, NONE, Touch, type Contact, type World } from './layout.js';
import { aimProbe, probe } from './probe.js';
import { forgetDistantShover, hold, isHeld, squeezeOut, startShove } from './squeeze.js';
import { findEmbedded, findPusher, gatherTouches } from './touches.js';
import { countContact, isWedged } from './wedge.js';

export type ContactListener = (contact: Readonly<Contact>) => void;

/** Takes a ball to its contact and bounces it. Returns whether `reportContact` has any news. */
export function makeContact(world: World, row: number): boolean {
  const { balls } = world;
  const hop = balls[row + Ball.Hop];
  balls[row + Ball.X] += balls[row + Ball.Vx] * hop;
  balls[row + Ball.Y] += balls[row + Ball.Vy] * hop;
  balls[row + Ball.Since] = world.now = balls[row + Ball.Due];
  balls[row + Ball.ClearUntil] = 0;
  if (balls[row + Ball.Shover] !== NONE) forgetDistantShover(world, row);
  aimProbe(world, row);
  gatherTouches(world);

  countContact(world, row);
  if (isHeld(world, row)) {
    hold(world, row);
  } else if (findEmbedded(world) !== NONE) {
    if (!evict(world, row)) hold(world, row);
  } else if (isWedged(world, row)) {
    squeezeOut(world, row);
  } else {
    world.contact.inVx = probe.vx;
    world.contact.inVy = probe.vy;
    if (bounce(world)) keepVelocity(world, row);
    else squeezeOut(world, row);
    return true;
  }
  return false;
}

/** Tells the listener of each body that the ball in hand has just bounced off. */
export function reportContact(world: World, row: number, listener: ContactListener): void {
  const { contact, touches } = world;
  contact.ball = row / Ball.Stride;
  contact.time = world.now;
  contact.x = world.balls[row + Ball.X];
  contact.y = world.balls[row + Ball.Y];
  for (let touch = 0; touch < world.touchCount * Touch.Stride; touch += Touch.Stride) {
    if (touches[touch + Touch.Struck] === 0 || touches[touch + Touch.Body] === NONE) continue;
    if (world.balls[row + Ball.Radius] === NONE) break;
    contact.body = touches[touch + Touch.Body] | 0;
    contact.nx = touches[touch + Touch.Nx];
    contact.ny = touches[touch + Touch.Ny];
    listener(contact);
  }
  contact.ball = NONE;
}

/**
 * The listener has had its say on this bounce, and is not asked twice. If it aimed the ball into
 * a body, the ball is mirrored at the speed it chose; if a body is faster, it shoves the ball.
 */
export function honourListener(world: World, row: number): void {
  aimProbe(world, row);
  gatherTouches(world);
  if (findEmbedded(world) !== NONE) return;
  measureClosing(world);
  const { touches } = world;
  for (let touch = 0; touch < world.touchCount * Touch.Stride; touch += Touch.Stride) {
    if (touches[touch + Touch.Closing] > 0 || touches[touch + Touch.Speed] > 0) {
      touches[touch + Touch.Speed] = 0;
    }
  }
  const isFree = bounce(world);
  gatherTouches(world);
  if (!isFree) {
    squeezeOut(world, row);
    return;
  }
  keepVelocity(world, row);
  measureClosing(world);
  const pusher = findPusher(world);
  if (pusher !== NONE && touches[pusher + Touch.Closing] > 0) startShove(world, row, pusher);
}
