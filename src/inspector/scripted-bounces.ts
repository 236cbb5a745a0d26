// A ball that hops from cell to cell never exactly touches anything. This finds where it would.
import type { Velocity } from '../contract/vectors.js';
import type { Point } from '../physics/index.js';
import { measureFrom, type BallAt, type Collision, type NamedBody } from './collision.js';

export type ScriptedBounce = Pick<Collision, 'body' | 'point' | 'normal'>;

/** The `count` nearest bodies. In a corner, one that turned the ball comes before one that did not. */
export function findScriptedBounces(
  ball: BallAt,
  bodies: readonly NamedBody[],
  count: number,
): ScriptedBounce[] {
  const distanceTo = ({ body }: ScriptedBounce): number => measureFrom(body, ball).distance;
  const turnOf = ({ normal }: ScriptedBounce): number =>
    Number(speedAlong(normal, ball.in) < 0) * (1 + Number(speedAlong(normal, ball.out) >= 0));
  return bodies
    .map((body) => hopOff(body, ball))
    .sort((a, b) => distanceTo(a) - distanceTo(b) || turnOf(b) - turnOf(a))
    .slice(0, count);
}

function speedAlong(normal: Point, { vx, vy }: Velocity): number {
  return normal.x * vx + normal.y * vy;
}

function hopOff(body: NamedBody, ball: BallAt): ScriptedBounce {
  const { distance, normal } = measureFrom(body, ball);
  if (distance > 0) {
    const point = { x: ball.x - normal.x * distance, y: ball.y - normal.y * distance };
    return { body, point, normal };
  }
  // It turned in the body's own cell, so the contact is on the side that it came in by.
  const { vx, vy } = ball.in;
  if (vy === ball.out.vy && vx !== ball.out.vx) {
    const point = { x: vx > 0 ? body.x : body.x + body.width, y: ball.y };
    return { body, point, normal: { x: vx > 0 ? -1 : 1, y: 0 } };
  }
  const point = { x: ball.x, y: vy > 0 ? body.y : body.y + body.height };
  return { body, point, normal: { x: 0, y: vy > 0 ? -1 : 1 } };
}
