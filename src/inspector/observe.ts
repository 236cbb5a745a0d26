// Plays one tick of a copy of a game, and says what collided in it.
import { TICK_SECONDS, type Emit } from '../contract/game.js';
import { nameOfBody, type Inspection, type Role } from '../contract/inspection.js';
import { listPaddles } from '../contract/paddles.js';
import { distanceBetween, type Velocity } from '../contract/vectors.js';
import {
  describeBall,
  describeBody,
  hasBall,
  listBalls,
  listBodies,
  stepOf,
  WALL,
  watchContacts,
  type BallShape,
  type BodyShape,
  type Contact,
  type Point,
} from '../physics/index.js';
import {
  KIND_OF_ROLE,
  measureFrom,
  type BallAt,
  type Collision,
  type NamedBody,
} from './collision.js';
import { findScriptedBounces } from './scripted-bounces.js';

/** Trails and paths are kept for this many balls; more would be a scribble. */
export const MOST_BALLS_TRACED = 20;
const TOUCHING = 1e-6;
const WALL_NORMALS: Readonly<Record<number, Point>> = {
  [WALL.left]: { x: 1, y: 0 },
  [WALL.top]: { x: 0, y: 1 },
  [WALL.right]: { x: -1, y: 0 },
  [WALL.bottom]: { x: 0, y: -1 },
};

/** A place that a ball passed through. */
export interface Waypoint extends Point {
  ball: number;
  isBounce: boolean;
}

export interface Observation {
  collisions: Collision[];
  /** In order; each ball's last is where it ended the tick. */
  waypoints: Waypoint[];
}

interface Scene {
  balls: BallShape[];
  paddles: NamedBody[];
  walls: NamedBody[];
}

export function observeTick(
  inspect: () => Inspection,
  tick: number,
  step: (emit: Emit) => void,
): Observation {
  const collisions: Collision[] = [];
  const waypoints: Waypoint[] = [];
  const events: string[] = [];
  const opening = inspect();
  const before = sceneOf(opening);
  let unsettled: { id: number; ball: BallAt }[] = [];

  function onContact({ ball: id, body, x, y, nx, ny, inVx, inVy }: Readonly<Contact>): void {
    const inspection = inspect();
    const { share, seconds } = stepOf(inspection.world);
    const shape = named(inspection, describeBody(inspection.world, body));
    const ball = ballAt({ ...describeBall(inspection.world, id), x, y }, { vx: inVx, vy: inVy });
    unsettled.push({ id, ball });
    collisions.push({
      ...touch(ball, shape, { x: nx, y: ny }),
      tick,
      share,
      pace: seconds / TICK_SECONDS,
    });
    if (id < MOST_BALLS_TRACED) waypoints.push({ ball: id, x, y, isBounce: true });
  }

  function onSettled(): void {
    const { world } = inspect();
    for (const { id, ball } of unsettled) {
      const { vx, vy } = hasBall(world, id) ? describeBall(world, id) : { vx: 0, vy: 0 };
      ball.out = { vx, vy };
    }
    unsettled = [];
  }

  watchContacts({ onContact, onSettled }, () => step((kind) => events.push(kind)));
  const after = sceneOf(inspect());
  const roles = events.flatMap((kind) => opening.bounces?.[kind] ?? []);
  const bounces = scriptedBounces(opening, roles, before, after);
  // These are known only once the tick is over.
  const late = [...bounces, ...placings(before, after, collisions), ...paddleStops(before, after)];
  collisions.push(...late.map((collision) => ({ ...collision, tick, share: 1, pace: 0 })));
  waypoints.push(
    ...after.balls.map(({ ball, x, y }) => ({ ball, x, y, isBounce: bounces.length > 0 })),
  );
  return { collisions, waypoints };
}

type Touch = Omit<Collision, 'tick' | 'share' | 'pace'>;

function sceneOf(inspection: Inspection): Scene {
  const withNames = (shapes: BodyShape[]): NamedBody[] =>
    shapes.map((shape) => named(inspection, shape));
  const paddles = withNames(listPaddles(inspection));
  return {
    balls: listBalls(inspection.world, MOST_BALLS_TRACED),
    paddles,
    walls: paddles.length > 0 ? withNames(listBodies(inspection.world, 'walls')) : [],
  };
}

function named(inspection: Inspection, shape: BodyShape): NamedBody {
  const { name, role } = nameOfBody(inspection, shape.body);
  return { name, role, ...shape };
}

function ballAt({ ball, x, y, radius, vx, vy }: BallShape, incoming: Velocity): BallAt {
  return {
    name: `ball ${ball + 1}`,
    x,
    y,
    radius,
    in: { vx: incoming.vx, vy: incoming.vy },
    out: { vx, vy },
  };
}

function touch(ball: BallAt, body: NamedBody, normal: Point): Touch {
  const point = { x: ball.x - normal.x * ball.radius, y: ball.y - normal.y * ball.radius };
  return { kind: KIND_OF_ROLE[body.role], point, normal, body, ball };
}

/** The bounces in a game that moves its ball by hand: each off the nearest body in its role. */
function scriptedBounces(
  opening: Inspection,
  roles: readonly Role[],
  before: Scene,
  after: Scene,
): Touch[] {
  const [shape] = after.balls;
  if (!shape) return [];
  const ball = ballAt(shape, before.balls[0] ?? shape);
  return [...new Set(roles)].flatMap((role) => {
    const bodies =
      role === 'paddle'
        ? after.paddles
        : listBodies(opening.world).map((body) => named(opening, body));
    const count = roles.filter((each) => each === role).length;
    return findScriptedBounces(
      ball,
      bodies.filter((body) => body.role === role),
      count,
    ).map((bounce) => ({
      ...bounce,
      kind: KIND_OF_ROLE[role],
      ball,
    }));
  });
}

/** A swept ball is never left lying against a paddle, unless it was served there or shoved aside. */
function placings(before: Scene, after: Scene, contacts: readonly Collision[]): Touch[] {
  const isAgainst = (ball: BallShape, paddle: NamedBody): boolean =>
    Math.abs(measureFrom(paddle, ball).distance - ball.radius) < TOUCHING;
  return after.balls.flatMap((shape) => {
    const paddle = after.paddles.find((candidate) => isAgainst(shape, candidate));
    if (!paddle) return [];
    const was = before.balls.find(({ ball }) => ball === shape.ball);
    const wasAgainst = was && before.paddles.some((candidate) => isAgainst(was, candidate));
    const hasJustBounced = contacts.some(
      ({ ball }) => ball && distanceBetween(ball, shape) < TOUCHING,
    );
    if (wasAgainst || hasJustBounced) return [];
    const placed = touch(
      ballAt(shape, was ?? { vx: 0, vy: 0 }),
      paddle,
      measureFrom(paddle, shape).normal,
    );
    return [{ ...placed, kind: 'ball-placed' }];
  });
}

function paddleStops(before: Scene, after: Scene): Touch[] {
  const stops = ({ paddles, walls }: Scene): Touch[] =>
    paddles.flatMap((paddle) =>
      walls.flatMap((body): Touch[] => {
        const normal = WALL_NORMALS[body.body] ?? { x: 0, y: 0 };
        const point = {
          x: paddle.x + (paddle.width * (1 - normal.x)) / 2,
          y: paddle.y + (paddle.height * (1 - normal.y)) / 2,
        };
        return measureFrom(body, point).distance < TOUCHING
          ? [{ kind: 'paddle-boundary', point, normal, body, paddle }]
          : [];
      }),
    );
  const earlier = stops(before);
  return stops(after).filter(
    ({ body, paddle }) =>
      !earlier.some((stop) => stop.body.body === body.body && stop.paddle?.name === paddle?.name),
  );
}
