// What happens when a ball's contact falls due: the bounce, the report, and the awkward cases.
import { bounce, measureClosing, slideOut } from './bounce.js';
import { evict } from './evict.js';
import { Ball, Body, NONE, Touch, type Contact, type World } from './layout.js';
import { aimProbe, probe } from './probe.js';
import { measureGap } from './shape.js';
import { findEmbedded, findPusher, gatherTouches } from './touches.js';

export type ContactListener = (contact: Readonly<Contact>) => void;

// There is no cap on bounces in a step, since a cap loses distance. What is counted is a run of
// hops too short to matter, which means a slot or a pinch, and would otherwise never end.
/** A hop is that short when under this share of the radius, between fixed bodies… */
const SLOT_HOP = 1 / 1024;
/** …or this share, when a moving body is closing the gap. */
const PINCH_HOP = 1 / 16;
const RATTLES_TO_WEDGE = 8;
const RATTLES_TO_GIVE_UP = 32;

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

  const rattles = countRattles(world, row);
  if (rattles >= RATTLES_TO_GIVE_UP) {
    hold(world, row);
  } else if (findEmbedded(world) !== NONE) {
    if (!evict(world, row)) hold(world, row);
  } else if (rattles >= RATTLES_TO_WEDGE) {
    gatherTouches(world);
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

/** At the end of a step, frees a ball that was shoved or held. */
export function settle(world: World, row: number): void {
  const { balls } = world;
  const isShoved = balls[row + Ball.Shover] !== NONE;
  if (!isShoved && balls[row + Ball.Rattles] < RATTLES_TO_GIVE_UP) return;
  balls[row + Ball.Rattles] = 0;
  if (isShoved) forgetDistantShover(world, row);
  evict(world, row);
  if (balls[row + Ball.Shover] === NONE) return;
  measureShover(world, row);
  // A ball that is heading into its shover has a new contact coming.
  if (probe.vx * probe.nx + probe.vy * probe.ny < 0) balls[row + Ball.Shover] = NONE;
  else world.unsettled = true;
}

/** Also leaves the length of a short hop in `probe.margin`: what is that near is in the way. */
function countRattles(world: World, row: number): number {
  const { balls } = world;
  const meetsMover = findPusher(world) !== NONE;
  const isPinch = meetsMover || balls[row + Ball.MetMover] === 1;
  probe.margin = probe.radius * (isPinch ? PINCH_HOP : SLOT_HOP);
  const hopX = probe.vx * balls[row + Ball.Hop];
  const hopY = probe.vy * balls[row + Ball.Hop];
  const isShort = hopX * hopX + hopY * hopY < probe.margin * probe.margin;
  const rattles = isShort ? (balls[row + Ball.Rattles] | 0) + 1 : 0;
  balls[row + Ball.Rattles] = rattles;
  balls[row + Ball.MetMover] = meetsMover ? 1 : 0;
  return rattles;
}

/** A wedged ball leaves lengthways. If pinched, it also sheds the speed that the pinch gave it. */
function squeezeOut(world: World, row: number): void {
  const { balls } = world;
  probe.vx = balls[row + Ball.Vx];
  probe.vy = balls[row + Ball.Vy];
  const hasWayOut = slideOut(world);
  const pusher = findPusher(world);
  if (pusher !== NONE) {
    startShove(world, row, pusher);
    const speed = Math.sqrt(probe.vx * probe.vx + probe.vy * probe.vy);
    const givenSpeed = balls[row + Ball.GivenSpeed];
    if (speed > givenSpeed) {
      probe.vx *= givenSpeed / speed;
      probe.vy *= givenSpeed / speed;
    }
  }
  keepVelocity(world, row);
  if (!hasWayOut) hold(world, row);
}

/** The body goes on as if the ball were not there, and `settle` then moves the ball aside. */
function startShove(world: World, row: number, touch: number): void {
  world.balls[row + Ball.Shover] = world.touches[touch + Touch.Body];
  world.unsettled = true;
}

/** A ball with nowhere to go waits out the step where it is, and keeps its velocity. */
function hold(world: World, row: number): void {
  world.balls[row + Ball.Since] = world.duration;
  world.balls[row + Ball.Rattles] = RATTLES_TO_GIVE_UP;
  world.unsettled = true;
}

export function isHeld(world: World, row: number): boolean {
  return world.balls[row + Ball.Rattles] >= RATTLES_TO_GIVE_UP;
}

function forgetDistantShover(world: World, row: number): void {
  measureShover(world, row);
  if (probe.gap > world.tolerance) world.balls[row + Ball.Shover] = NONE;
}

function measureShover(world: World, row: number): void {
  aimProbe(world, row);
  measureGap(world.bodies, probe.ignoredBody * Body.Stride);
}

function keepVelocity(world: World, row: number): void {
  world.balls[row + Ball.Vx] = probe.vx;
  world.balls[row + Ball.Vy] = probe.vy;
}
