// What becomes of a ball that cannot simply bounce: it is squeezed out, shoved along or held.
import { keepVelocity, slideOut } from './bounce.js';
import { carry, evict } from './evict.js';
import { Ball, Body, NONE, Touch, type World } from './layout.js';
import { aimProbe, probe } from './probe.js';
import { measureGap } from './shape.js';
import { findPusher } from './touches.js';

/** A ball still rattling after this many hops is going nowhere. */
const RATTLES_TO_GIVE_UP = 32;

/** A wedged ball leaves lengthways. If pinched, it also sheds the speed that the pinch gave it. */
export function squeezeOut(world: World, row: number): void {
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
export function startShove(world: World, row: number, touch: number): void {
  world.balls[row + Ball.Shover] = world.touches[touch + Touch.Body];
  world.balls[row + Ball.ShoveX] = world.touches[touch + Touch.Nx];
  world.balls[row + Ball.ShoveY] = world.touches[touch + Touch.Ny];
  world.unsettled = true;
}

/** A ball with nowhere to go waits out the step where it is, and keeps its velocity. */
export function hold(world: World, row: number): void {
  world.balls[row + Ball.Since] = world.duration;
  world.balls[row + Ball.Rattles] = RATTLES_TO_GIVE_UP;
  world.unsettled = true;
}

export function isHeld(world: World, row: number): boolean {
  return world.balls[row + Ball.Rattles] >= RATTLES_TO_GIVE_UP;
}

/** At the end of a step, frees a ball that was shoved or held. */
export function settle(world: World, row: number): void {
  const { balls } = world;
  const isShoved = balls[row + Ball.Shover] !== NONE;
  if (!isShoved && !isHeld(world, row)) return;
  balls[row + Ball.Rattles] = 0;
  if (isShoved && !carry(world, row)) forgetDistantShover(world, row);
  evict(world, row);
  if (balls[row + Ball.Shover] === NONE) return;
  measureShover(world, row);
  balls[row + Ball.ShoveX] = probe.nx;
  balls[row + Ball.ShoveY] = probe.ny;
  // A ball that is heading into its shover has a new contact coming.
  if (probe.vx * probe.nx + probe.vy * probe.ny < 0) balls[row + Ball.Shover] = NONE;
  else world.unsettled = true;
}

export function forgetDistantShover(world: World, row: number): void {
  measureShover(world, row);
  if (probe.gap > world.tolerance) world.balls[row + Ball.Shover] = NONE;
}

function measureShover(world: World, row: number): void {
  aimProbe(world, row);
  measureGap(world.bodies, probe.ignoredBody * Body.Stride);
}
