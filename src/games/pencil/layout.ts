// Scatters the ships and asteroids over a fresh sheet.
import { randomBetween, type Random } from '../../contract/random.js';
import { distanceBetween } from '../../contract/vectors.js';
import type { Point } from '../../physics/index.js';
import { ASTEROIDS, PAPER, SHIP_RADIUS, SHIPS_EACH, STATION } from './setup.js';
import type { Ship } from './state.js';

const MARGIN = 45;
/** The least distance between centres: four radii, so that no first flick is a sure thing. */
const SPACING = 4 * SHIP_RADIUS;
/** Fleets start this far in from their ends of the sheet, and asteroids lie between them. */
const HOME_WIDTH = 190;

/** One fleet is the other turned half round, so that neither has the better start. */
export function layOut(random: Random): { ships: Ship[]; asteroids: Point[] } {
  const taken: Point[] = [];
  const place = (left: number, right: number): Point => {
    for (;;) {
      const spot = {
        x: randomBetween(random, left, right),
        y: randomBetween(random, MARGIN, PAPER.height - MARGIN),
      };
      const isFree =
        distanceBetween(spot, STATION) > STATION.radius + SPACING / 2 &&
        taken.every((other) => distanceBetween(spot, other) > SPACING);
      if (!isFree) continue;
      taken.push(spot);
      return spot;
    }
  };
  const blue = Array.from({ length: SHIPS_EACH }, () => place(MARGIN, HOME_WIDTH)).sort(
    (a, b) => a.y - b.y,
  );
  const red = blue.map(({ x, y }) => ({ x: PAPER.width - x, y: PAPER.height - y })).reverse();
  taken.push(...red);
  const asteroids = Array.from({ length: ASTEROIDS }, () =>
    place(HOME_WIDTH, PAPER.width - HOME_WIDTH),
  );
  const ships = [
    ...blue.map((spot): Ship => ({ ...spot, side: 0, isAlive: true, heading: { vx: 1, vy: 0 } })),
    ...red.map((spot): Ship => ({ ...spot, side: 1, isAlive: true, heading: { vx: -1, vy: 0 } })),
  ];
  return { ships, asteroids };
}
