// Where each ball is going: as far as the next brick or paddle, by way of any walls.
import { traceCircle } from '../contract/drawing.js';
import type { Inspection } from '../contract/inspection.js';
import type { Surface } from '../contract/surface.js';
import { distanceBetween, lerp } from '../contract/vectors.js';
import {
  advance,
  copyWorld,
  countBalls,
  listBalls,
  listBodies,
  readBall,
  removeBall,
  setBodyVelocity,
  WALL,
  type Point,
} from '../physics/index.js';
import { COLOURS } from '../theme/tokens.js';

const SECONDS_AHEAD = 2;
const MOST_BALLS = 6;

export interface Path {
  radius: number;
  corners: Point[];
}

/** With a crowd of balls there are none, since they would be no help. */
export function pathsAhead({ world }: Inspection): Path[] {
  if (countBalls(world) > MOST_BALLS) return [];
  const copy = copyWorld(world);
  for (const { body } of listBodies(copy, 'mobile')) setBodyVelocity(copy, body, 0, 0);
  const flying = new Map(
    listBalls(copy).map(({ ball, x, y, radius }) => [ball, { radius, corners: [{ x, y }] }]),
  );
  const paths = [...flying.values()];
  advance(copy, SECONDS_AHEAD, ({ ball, body, x, y }) => {
    flying.get(ball)?.corners.push({ x, y });
    if (body > WALL.bottom && flying.delete(ball)) removeBall(copy, ball);
  });
  for (const [ball, { corners }] of flying) corners.push(readBall(copy, ball));
  return paths;
}

/** Pale dots with dark rims, which show on any ground. They are spaced from each far end, and so stand still. */
export function drawPaths(surface: Surface, paths: readonly Path[]): void {
  for (const [colour, share] of [
    [COLOURS.shadow, 0.42],
    [COLOURS.accent, 0.28],
  ] as const) {
    surface.fillStyle = colour;
    surface.beginPath();
    for (const { radius, corners } of paths) {
      corners.slice(1).forEach((to, index) => {
        const from = corners[index] ?? to;
        const length = distanceBetween(from, to);
        for (let back = 0; back < length - radius; back += 2.5 * Math.max(2, radius))
          traceCircle(
            surface,
            lerp(to.x, from.x, back / length),
            lerp(to.y, from.y, back / length),
            share * radius,
          );
      });
    }
    surface.fill();
  }
}
