import type { BodyName, Role } from '../contract/inspection.js';
import { clamp, speedOf, type Velocity } from '../contract/vectors.js';
import type { BodyShape, Point } from '../physics/index.js';

export const KINDS = {
  'paddle-ball': 'Paddle hits ball',
  'ball-placed': 'Ball placed at the paddle',
  'paddle-boundary': 'Paddle hits boundary',
  'ball-boundary': 'Ball hits boundary',
  brick: 'Ball hits brick',
  obstacle: 'Ball hits obstacle',
} as const;

export type Kind = keyof typeof KINDS;

// `Object.keys` forgets which keys they are.
export const KIND_NAMES = Object.keys(KINDS) as Kind[];

export const KIND_OF_ROLE: Readonly<Record<Role, Kind>> = {
  paddle: 'paddle-ball',
  boundary: 'ball-boundary',
  brick: 'brick',
  obstacle: 'obstacle',
};

export type NamedBody = BodyShape & BodyName;

/** The ball as it was at a collision. */
export interface BallAt extends Point {
  name: string;
  radius: number;
  in: Velocity;
  out: Velocity;
}

/** Plain data, as `carom inspect` writes it. */
export interface Collision {
  kind: Kind;
  /** It happened after this many ticks, and this share of the next. */
  tick: number;
  share: number;
  /** How many seconds of flight that tick stood for, as a multiple of the usual; 0 if none was swept. */
  pace: number;
  /** Where they touch, and the unit normal from `body` to the other. */
  point: Point;
  normal: Point;
  body: NamedBody;
  /** One of these is the other. */
  ball?: BallAt;
  paddle?: NamedBody;
}

export function isSameCollision(a: Collision, b: Collision): boolean {
  return (
    a.tick === b.tick &&
    a.share === b.share &&
    a.kind === b.kind &&
    a.body.body === b.body.body &&
    a.ball?.name === b.ball?.name &&
    a.paddle?.name === b.paddle?.name
  );
}

export function nameOf({ ball, paddle, body }: Collision): string {
  return `${ball?.name ?? paddle?.name} and ${body.name}`;
}

/** The tick to draw it on: its start, or for what is known only at its end, that end. */
export function shownTickOf({ tick, share }: Collision): number {
  return tick + Math.floor(share);
}

/** In degrees from the normal. A ball that stops has no angle out. */
export function anglesOf({ ball, normal }: Collision): { in: number; out?: number } | undefined {
  if (!ball || speedOf(ball.in) === 0) return undefined;
  const from = ({ vx, vy }: Velocity): number =>
    (Math.atan2(Math.abs(vx * normal.y - vy * normal.x), vx * normal.x + vy * normal.y) * 180) /
    Math.PI;
  return { in: 180 - from(ball.in), out: speedOf(ball.out) === 0 ? undefined : from(ball.out) };
}

/** Named for the tick, the two objects, and where each was. */
function fileNameOf({ tick, ball, paddle, body, point }: Collision): string {
  const part = (name: string, { x, y }: Point): string =>
    `${name.replace(/[^a-z\d]+/gi, '-').slice(0, 60)}_x${x.toFixed(1)}_y${y.toFixed(1)}`;
  const mover = ball ?? paddle ?? { name: '', ...point };
  // A wall has no origin worth naming, so it goes by the place that was touched.
  const place = body.role === 'boundary' ? point : body;
  return `tick-${`${tick}`.padStart(7, '0')}_${part(mover.name, mover)}_${part(body.name, place)}`;
}

/** A function that gives each collision a PNG file name that no earlier one has had. */
export function createFileNamer(): (collision: Collision) => string {
  const uses = new Map<string, number>();
  return (collision) => {
    const name = fileNameOf(collision);
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    return use === 1 ? `${name}.png` : `${name}_${use}.png`;
  };
}

/** How far a point is outside a shape (negative inside its rounding), and in which direction. */
export function measureFrom(
  shape: BodyShape,
  { x, y }: Point,
): { distance: number; normal: Point } {
  const { rounding } = shape;
  const dx = x - clamp(x, shape.x + rounding, shape.x + shape.width - rounding);
  const dy = y - clamp(y, shape.y + rounding, shape.y + shape.height - rounding);
  const length = Math.hypot(dx, dy);
  return {
    distance: length - rounding,
    normal: length === 0 ? { x: 0, y: 0 } : { x: dx / length, y: dy / length },
  };
}
