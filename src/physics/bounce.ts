// Turns the probe's velocity away from everything that it touches.
import { Ball, NONE, Touch, type World } from './layout.js';
import { probe } from './probe.js';
import { GRAZE } from './shape.js';

/** A ball that needs more mirrorings than this in one instant is wedged. */
const MOST_MIRRORINGS = 16;
const PARALLEL = 1e-9;

/**
 * Moreau's law of elastic impact: find the nearest velocity that presses into nothing, and go as
 * far again past it. Off one surface that is a mirror; into a corner it is straight back. Marks the
 * touches that it uses, and returns false if the ball is wedged.
 */
export function bounce(world: World): boolean {
  if (world.touchCount > 1) letFacesWin(world);
  const { touches } = world;
  const end = world.touchCount * Touch.Stride;
  for (let round = 0; round < MOST_MIRRORINGS; round++) {
    measureClosing(world);
    let hardest = NONE;
    let hardestClosing = 0;
    for (let touch = 0; touch < end; touch += Touch.Stride) {
      const closing = touches[touch + Touch.Closing];
      if (closing > 0) touches[touch + Touch.Struck] = 1;
      if (closing <= hardestClosing) continue;
      hardest = touch;
      hardestClosing = closing;
    }
    if (hardest === NONE) return true;
    const blocker = findBlocker(world, hardest);
    if (blocker === NONE) {
      probe.vx += 2 * hardestClosing * touches[hardest + Touch.Nx];
      probe.vy += 2 * hardestClosing * touches[hardest + Touch.Ny];
    } else if (!reverseBetween(touches, hardest, blocker)) {
      return false;
    }
  }
  return false;
}

/**
 * Sends a wedged probe along whichever surface leads out and is nearest its heading, at the same
 * speed. Returns false if it is caged on all sides.
 */
export function slideOut(world: World): boolean {
  const { touches } = world;
  const { vx, vy } = probe;
  const speed = Math.sqrt(vx * vx + vy * vy);
  let bestHeading = -Infinity;
  for (let touch = 0; touch < world.touchCount * Touch.Stride; touch += Touch.Stride) {
    for (let side = -1; side <= 1; side += 2) {
      // Adding 0 turns −0 into 0.
      const alongX = side * touches[touch + Touch.Ny] + 0;
      const alongY = -side * touches[touch + Touch.Nx] + 0;
      // The tiny bias settles a dead heat by geometry, not by which body was added first.
      const heading = alongX * (vx + PARALLEL) + alongY * (vy - 2 * PARALLEL);
      if (heading <= bestHeading || !leadsOut(world, alongX, alongY)) continue;
      bestHeading = heading;
      probe.vx = alongX * speed;
      probe.vy = alongY * speed;
    }
  }
  return bestHeading > -Infinity;
}

/** Gives the probe's velocity to the ball. */
export function keepVelocity(world: World, row: number): void {
  world.balls[row + Ball.Vx] = probe.vx;
  world.balls[row + Ball.Vy] = probe.vy;
}

export function measureClosing({ touches, touchCount }: World): void {
  const { vx, vy } = probe;
  // Half the sweep's limit, so that whatever the sweep calls a contact bounces here.
  const grazing = (GRAZE / 2) * (Math.abs(vx) + Math.abs(vy));
  for (let touch = 0; touch < touchCount * Touch.Stride; touch += Touch.Stride) {
    const away = vx * touches[touch + Touch.Nx] + vy * touches[touch + Touch.Ny];
    const closing = touches[touch + Touch.Speed] - away;
    touches[touch + Touch.Closing] = closing > grazing ? closing : 0;
  }
}

export function alignment(touches: Float64Array, a: number, b: number): number {
  return (
    touches[a + Touch.Nx] * touches[b + Touch.Nx] + touches[a + Touch.Ny] * touches[b + Touch.Ny]
  );
}

/** On a seam the neighbour's corner is level with the face, and must not tilt the bounce. */
function letFacesWin(world: World): void {
  measureClosing(world);
  const { touches } = world;
  const end = world.touchCount * Touch.Stride;
  for (let face = 0; face < end; face += Touch.Stride) {
    const isFace = touches[face + Touch.Nx] === 0 || touches[face + Touch.Ny] === 0;
    if (!isFace || touches[face + Touch.Closing] === 0) continue;
    for (let corner = 0; corner < end; corner += Touch.Stride) {
      if ((1 - alignment(touches, face, corner)) * probe.radius > 2 * probe.tolerance) continue;
      touches[corner + Touch.Nx] = touches[face + Touch.Nx];
      touches[corner + Touch.Ny] = touches[face + Touch.Ny];
    }
  }
}

/** The touch, of those the probe closes on, that would most stop it sliding along `surface`. */
function findBlocker(world: World, surface: number): number {
  const { touches } = world;
  const stopped = touches[surface + Touch.Closing];
  let blocker = NONE;
  let hardest = GRAZE * stopped;
  for (let touch = 0; touch < world.touchCount * Touch.Stride; touch += Touch.Stride) {
    if (touch === surface || touches[touch + Touch.Closing] === 0) continue;
    const closing = touches[touch + Touch.Closing] - stopped * alignment(touches, surface, touch);
    if (closing <= hardest) continue;
    blocker = touch;
    hardest = closing;
  }
  return blocker;
}

/** Reverses the probe in the frame where both surfaces stand still, if there is one. */
function reverseBetween(touches: Float64Array, a: number, b: number): boolean {
  const ax = touches[a + Touch.Nx];
  const ay = touches[a + Touch.Ny];
  const bx = touches[b + Touch.Nx];
  const by = touches[b + Touch.Ny];
  const cross = ax * by - ay * bx;
  if (Math.abs(cross) < PARALLEL) return false;
  const speedA = touches[a + Touch.Speed];
  const speedB = touches[b + Touch.Speed];
  probe.vx = (2 * (speedA * by - speedB * ay)) / cross - probe.vx + 0;
  probe.vy = (2 * (speedB * ax - speedA * bx)) / cross - probe.vy + 0;
  return true;
}

function leadsOut(world: World, x: number, y: number): boolean {
  const { touches } = world;
  for (let touch = 0; touch < world.touchCount * Touch.Stride; touch += Touch.Stride) {
    if (x * touches[touch + Touch.Nx] + y * touches[touch + Touch.Ny] < -GRAZE / 2) return false;
  }
  return true;
}
