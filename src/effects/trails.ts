// A tapering streak behind each of the first few balls.
import { traceLine } from '../contract/drawing.js';
import type { Surface } from '../contract/surface.js';
import { distanceBetween } from '../contract/vectors.js';
import { listBalls, type BallShape, type World } from '../physics/index.js';

const MOST_TRAILS = 12;
const TRAIL_SECONDS = 0.16;

export interface Trails {
  follow(world: World | undefined, clock: number): void;
  draw(surface: Surface, colour: string): void;
}

export function createTrails(): Trails {
  let trails = new Map<number, (BallShape & { clock: number })[]>();
  return {
    follow(world, clock) {
      const before = trails;
      trails = new Map();
      for (const ball of world ? listBalls(world, MOST_TRAILS) : []) {
        const past =
          before.get(ball.ball)?.filter((place) => clock - place.clock < TRAIL_SECONDS) ?? [];
        const last = past.at(-1);
        // A new ball may have the number of one that has just gone.
        const reach = last
          ? 2 * Math.hypot(ball.vx, ball.vy) * (clock - last.clock) + 2 * ball.radius
          : 0;
        trails.set(ball.ball, [
          ...(last && distanceBetween(last, ball) <= reach ? past : []),
          { ...ball, clock },
        ]);
      }
    },
    draw(surface, colour) {
      surface.fillStyle = colour;
      surface.globalAlpha = 0.28;
      for (const places of trails.values()) {
        // The newest place is a little ahead of the ball as it is drawn.
        const behind = places.slice(0, -1);
        const edge = (side: number): number[][] =>
          behind.map(({ x, y, vx, vy, radius }, index) => {
            const out = (side * 0.9 * radius * index) / behind.length / (Math.hypot(vx, vy) || 1);
            return [x - vy * out, y + vx * out];
          });
        surface.beginPath();
        traceLine(surface, [...edge(1), ...edge(-1).reverse()].flat());
        surface.fill();
      }
      surface.globalAlpha = 1;
    },
  };
}
