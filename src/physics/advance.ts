import { bringBallToNow } from './balls.js';
import { checkSizes, isWithin } from './checks.js';
import { honourListener, makeContact, reportContact, type ContactListener } from './contact.js';
import { fillGrid, measureBody } from './grid.js';
import { Ball, Body, NONE, type World } from './layout.js';
import { dequeue } from './queue.js';
import {
  disturbBalls,
  disturbEveryBall,
  FEW_BALLS,
  keepsWithinReach,
  mapReaches,
} from './reaches.js';
import { isHeld, settle } from './squeeze.js';
import { isNearMobileBodies, planContact } from './sweep.js';
import { shared, WATCHER } from './watcher.js';

/**
 * Moves the world on by `duration` seconds. Contacts happen in order of time across all balls.
 * `onContact` is called after each bounce with the whole world at that instant, and may change it.
 */
export function advance(world: World, duration: number, onContact?: ContactListener): void {
  if (!isWithin(duration, 0)) checkSizes({ duration });
  if (world.advancing) throw new Error('advance cannot be called from its own contact listener');
  world.duration = duration;
  world.mobileBodiesChanged = world.mobileBodies.length > 0;
  refreshGrids(world);
  startBalls(world);
  if (world.queueLength > 0) runContacts(world, onContact);
  finishStep(world);
}

function startBalls(world: World): void {
  const { balls, duration } = world;
  const end = world.ballCount * Ball.Stride;
  for (let row = 0; row < end; row += Ball.Stride) {
    balls[row + Ball.PreviousX] = balls[row + Ball.X];
    balls[row + Ball.PreviousY] = balls[row + Ball.Y];
    if (balls[row + Ball.ClearUntil] > duration && !isNearMobileBodies(world, row)) continue;
    balls[row + Ball.Rattles] = balls[row + Ball.Contacts] = 0;
    plan(world, row);
  }
}

function runContacts(world: World, onContact: ContactListener | undefined): void {
  const watcher = shared[WATCHER];
  const { changedBalls, changedBodies } = world;
  let reaches: World | undefined;
  world.advancing = true;
  try {
    for (let row = dequeue(world); row !== NONE; row = dequeue(world)) {
      if (makeContact(world, row)) {
        if (watcher) reportContact(world, row, watcher.onContact);
        if (onContact) {
          reportContact(world, row, onContact);
          takeListenersChanges(world, row);
        }
        watcher?.onSettled();
      }
      for (let body = changedBodies.pop(); body !== undefined; body = changedBodies.pop()) {
        if (world.ballCount <= FEW_BALLS) disturbEveryBall(world);
        else disturbBalls(world, (reaches ??= mapReaches(world)), body);
      }
      for (let next: number | undefined = row; next !== undefined; next = changedBalls.pop()) {
        plan(world, next);
        if (reaches && !keepsWithinReach(world, reaches, next)) reaches = undefined;
      }
    }
  } catch (error) {
    abandonStep(world);
    throw error;
  }
  world.advancing = false;
}

function takeListenersChanges(world: World, row: number): void {
  const { changedBodies, looseBodies } = world;
  for (let index = 0; index < changedBodies.length; index++) {
    measureBody(world, changedBodies[index] * Body.Stride);
    looseBodies.push(changedBodies[index]);
  }
  // By now, searching them all costs about as much as filing every body again.
  if (looseBodies.length * looseBodies.length > 8 * world.bodyCount) refreshGrids(world);
  if (world.contactBallChanged && world.balls[row + Ball.Radius] !== NONE) {
    honourListener(world, row);
  }
  world.contactBallChanged = false;
}

function plan(world: World, row: number): void {
  if (world.balls[row + Ball.Radius] !== NONE && !isHeld(world, row)) planContact(world, row);
  else world.balls[row + Ball.Due] = NONE;
}

function refreshGrids(world: World): void {
  if (world.fixedBodiesChanged) refileFixedBodies(world);
  if (world.mobileBodiesChanged) fillGrid(world, world.mobileGrid, world.mobileBodies);
  world.fixedBodiesChanged = world.mobileBodiesChanged = false;
  if (world.looseBodies.length > 0) world.looseBodies.length = 0;
}

function refileFixedBodies(world: World): void {
  const { bodies, balls } = world;
  const fixed: number[] = [];
  for (let body = 0; body < world.bodyCount; body++) {
    const row = body * Body.Stride;
    if (bodies[row + Body.Layer] !== 0 && bodies[row + Body.Mobile] === 0) fixed.push(body);
  }
  fillGrid(world, world.fixedGrid, fixed);
  for (let row = 0; row < world.ballCount * Ball.Stride; row += Ball.Stride) {
    balls[row + Ball.ClearUntil] = 0;
  }
}

function finishStep(world: World): void {
  const { balls, bodies, mobileBodies, duration } = world;
  const end = world.ballCount * Ball.Stride;
  for (let row = 0; row < end; row += Ball.Stride) {
    const timeLeft = duration - balls[row + Ball.Since];
    balls[row + Ball.X] += balls[row + Ball.Vx] * timeLeft;
    balls[row + Ball.Y] += balls[row + Ball.Vy] * timeLeft;
    balls[row + Ball.Since] = 0;
    balls[row + Ball.ClearUntil] -= duration;
  }
  for (let index = 0; index < mobileBodies.length; index++) {
    const row = mobileBodies[index] * Body.Stride;
    bodies[row + Body.Left] += bodies[row + Body.Vx] * duration;
    bodies[row + Body.Right] += bodies[row + Body.Vx] * duration;
    bodies[row + Body.Top] += bodies[row + Body.Vy] * duration;
    bodies[row + Body.Bottom] += bodies[row + Body.Vy] * duration;
  }
  world.now = 0;
  if (world.unsettled) settleBalls(world);
}

function settleBalls(world: World): void {
  world.unsettled = false;
  for (let row = 0; row < world.ballCount * Ball.Stride; row += Ball.Stride) {
    if (world.balls[row + Ball.Radius] !== NONE) settle(world, row);
  }
}

/** A listener threw. The step ends at that contact, so that the world stays usable. */
function abandonStep(world: World): void {
  world.duration = world.now;
  world.advancing = world.contactBallChanged = false;
  world.contact.ball = NONE;
  world.queueLength = world.changedBalls.length = world.changedBodies.length = 0;
  for (let row = 0; row < world.ballCount * Ball.Stride; row += Ball.Stride) {
    bringBallToNow(world, row);
    world.balls[row + Ball.Since] = world.now;
  }
  refreshGrids(world);
  finishStep(world);
}
