// There is no cap on bounces in a step, since a cap loses distance. Instead this spots the two
// places where they would never end: a slot with no room in it, and a gap that is closing.
import { alignment } from './bounce.js';
import { Ball, Touch, type World } from './layout.js';
import { probe } from './probe.js';
import { gatherTouches } from './touches.js';

/** A slot is wedged with less than this to spare: a share of the radius, or else of the world. */
const SLOT = { ofRadius: 1 / 1024, inTolerances: 1e6 };
/** A closing gap is a pinch with this many times more. */
const PINCH = 64;
const CONTACTS_BETWEEN_CHECKS = 8;
/** Two normals are opposite if their dot product is under this. */
const OPPOSITE = -0.99;

export function countContact(world: World, row: number): void {
  const { balls } = world;
  const seconds = world.now - balls[row + Ball.LastContact];
  const hop = (Math.abs(probe.vx) + Math.abs(probe.vy)) * seconds;
  const slot = Math.max(probe.radius * SLOT.ofRadius, probe.tolerance * SLOT.inTolerances);
  const isRattle = balls[row + Ball.Contacts] > 0 && hop < slot;
  balls[row + Ball.Rattles] = isRattle ? balls[row + Ball.Rattles] + 1 : 0;
  balls[row + Ball.Contacts]++;
  balls[row + Ball.LastContact] = world.now;
  probe.slot = slot;
}

/** Call it after `countContact`. If the ball is wedged, its touches are then all that wedge it. */
export function isWedged(world: World, row: number): boolean {
  // A cage of three discs has no opposite sides, but the ball rattles in it all the same.
  const isRattling = world.balls[row + Ball.Rattles] >= CONTACTS_BETWEEN_CHECKS;
  const isCheckDue = (world.balls[row + Ball.Contacts] | 0) % CONTACTS_BETWEEN_CHECKS === 0;
  if (!isRattling && !isCheckDue) return false;
  probe.margin = PINCH * probe.slot;
  gatherTouches(world);
  if (isRattling || isBetweenTightSides(world)) return true;
  probe.margin = probe.tolerance;
  gatherTouches(world);
  return false;
}

function isBetweenTightSides({ touches, touchCount }: World): boolean {
  for (let a = 0; a < touchCount * Touch.Stride; a += Touch.Stride) {
    for (let b = 0; b < a; b += Touch.Stride) {
      if (alignment(touches, a, b) > OPPOSITE) continue;
      const isClosing = touches[a + Touch.Speed] + touches[b + Touch.Speed] > 0;
      if (isClosing || touches[a + Touch.Gap] + touches[b + Touch.Gap] < probe.slot) return true;
    }
  }
  return false;
}
