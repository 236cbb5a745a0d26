// What the inspector draws over a game. Sizes are in screen pixels, so they hold when magnified.
import { fillCircle, traceCircle, traceLine, writeText } from '../contract/drawing.js';
import type { Inspection } from '../contract/inspection.js';
import { listPaddles } from '../contract/paddles.js';
import type { Look, Surface } from '../contract/surface.js';
import { scaled, withSpeed, type Velocity } from '../contract/vectors.js';
import { listBalls, listBodies, type BodyShape, type Point } from '../physics/index.js';
import { COLOURS, MARKER_COLOURS, TEXT_SIZES } from '../theme/tokens.js';
import { anglesOf, type Collision } from './collision.js';
import { moveThenTest } from './move-then-test.js';

export const OVERLAYS = {
  shapes: 'Collision shapes',
  dots: 'Reference dots',
  velocity: 'Velocity',
  trail: 'Trail',
  path: 'Predicted path',
  outline: 'Outline at contact',
  normal: 'Normal',
  angles: 'Angles in and out',
} as const;

export type Overlay = keyof typeof OVERLAYS;

// `Object.keys` forgets which keys they are.
export const OVERLAY_NAMES = Object.keys(OVERLAYS) as Overlay[];

export const INKS = {
  shapes: MARKER_COLOURS.cyan,
  dots: MARKER_COLOURS.pink,
  velocity: MARKER_COLOURS.green,
  trail: MARKER_COLOURS.violet,
  path: COLOURS.white,
  outline: COLOURS.accent,
  normal: MARKER_COLOURS.pink,
  angles: MARKER_COLOURS.green,
  naive: MARKER_COLOURS.orange,
} as const;

export const MOST_BALLS_SHOWN = 500;
/** Outlines are slow to stroke, so in a huge level only those round a ball or paddle are drawn. */
export const MOST_BODIES_SHOWN = 400;
/** A velocity's arrow reaches where the ball will be after this long. */
const ARROW_SECONDS = 0.12;

/** `unit` is the width of a fine line, in field units. */
export interface Pen {
  surface: Surface;
  look: Look;
  unit: number;
  shown: ReadonlySet<Overlay>;
}

export function drawWorld(pen: Pen, inspection: Inspection): void {
  const { surface, shown, unit } = pen;
  const balls = listBalls(inspection.world, MOST_BALLS_SHOWN);
  const paddles = listPaddles(inspection);
  if (shown.has('shapes')) {
    stroke(pen, INKS.shapes, () => {
      const bodies = listBodies(inspection.world);
      for (const body of nearestTo([...balls.slice(0, 4), ...paddles], bodies))
        traceShape(surface, body);
      for (const { x, y, radius } of balls) traceCircle(surface, x, y, radius);
    });
  }
  if (shown.has('velocity')) {
    stroke(pen, INKS.velocity, () =>
      balls.forEach((ball) => traceArrow(pen, ball, scaled(ball, ARROW_SECONDS))),
    );
  }
  if (shown.has('dots')) {
    for (const { x, y } of [...balls, ...paddles]) fillCircle(surface, x, y, 2.5 * unit, INKS.dots);
  }
}

function nearestTo(places: readonly Point[], bodies: readonly BodyShape[]): readonly BodyShape[] {
  if (bodies.length <= MOST_BODIES_SHOWN) return bodies;
  const distances = new Float32Array(bodies.length).fill(Infinity);
  for (const { x, y } of places) {
    bodies.forEach((body, at) => {
      const dx = Math.max(0, body.x - x, x - body.x - body.width);
      const dy = Math.max(0, body.y - y, y - body.y - body.height);
      distances[at] = Math.min(distances[at] ?? 0, dx * dx + dy * dy);
    });
  }
  const limit = distances.toSorted()[MOST_BODIES_SHOWN] ?? 0;
  return bodies.filter((_, at) => (distances[at] ?? 0) < limit);
}

export function drawPaths(pen: Pen, paths: readonly (readonly Point[])[], ink: string): void {
  stroke(
    pen,
    ink,
    () =>
      paths.forEach((path) =>
        traceLine(
          pen.surface,
          path.flatMap(({ x, y }) => [x, y]),
        ),
      ),
    0.8,
  );
}

/** `reach` is how long to draw the normal and the ways in and out, in field units. */
export function drawCollision(
  pen: Pen,
  collision: Collision,
  reach: number,
  naiveRate?: number,
): void {
  const { surface, shown, unit } = pen;
  const { ball, paddle, body, point, normal } = collision;
  const centre = ball ?? point;
  if (shown.has('outline')) {
    stroke(
      pen,
      INKS.outline,
      () => {
        traceShape(surface, body);
        if (paddle) traceShape(surface, paddle);
        if (ball) traceCircle(surface, ball.x, ball.y, ball.radius);
      },
      1.4,
    );
    fillCircle(surface, point.x, point.y, 3 * unit, INKS.outline);
  }
  if (shown.has('normal'))
    stroke(pen, INKS.normal, () =>
      traceArrow(pen, point, { vx: normal.x * reach, vy: normal.y * reach }),
    );
  const angles = anglesOf(collision);
  if (ball && angles && shown.has('angles')) {
    const [from, to] = [withSpeed(ball.in, reach), withSpeed(ball.out, reach)];
    stroke(pen, INKS.angles, () => {
      traceArrow(pen, { x: centre.x - from.vx, y: centre.y - from.vy }, from);
      traceArrow(pen, centre, to);
    });
    label(
      pen,
      `in ${angles.in.toFixed(0)}°`,
      centre.x - 0.75 * from.vx,
      centre.y - 0.75 * from.vy,
      INKS.angles,
    );
    if (angles.out !== undefined)
      label(
        pen,
        `out ${angles.out.toFixed(0)}°`,
        centre.x + 1.2 * to.vx,
        centre.y + 1.2 * to.vy,
        INKS.angles,
      );
  }
  const naive = naiveRate === undefined ? undefined : moveThenTest(collision, naiveRate);
  if (ball && naive) {
    stroke(pen, INKS.naive, () => {
      for (const { x, y } of [naive.before, naive.after]) traceCircle(surface, x, y, ball.radius);
      traceLine(surface, [naive.before.x, naive.before.y, naive.after.x, naive.after.y]);
    });
  }
}

/** A dark line under the bright one shows up on a white court and a black field alike. */
function stroke({ surface, unit }: Pen, ink: string, trace: () => void, weight = 1): void {
  surface.lineCap = surface.lineJoin = 'round';
  surface.beginPath();
  trace();
  for (const [colour, width] of [
    [COLOURS.shadow, 3.2],
    [ink, 1.5],
  ] as const) {
    surface.strokeStyle = colour;
    surface.lineWidth = width * weight * unit;
    surface.stroke();
  }
}

function label(
  { surface, look, unit }: Pen,
  text: string,
  x: number,
  y: number,
  ink: string,
): void {
  // Drawn at its own scale, since some canvases round a very small font's size.
  surface.save();
  surface.translate(x, y);
  surface.scale(unit, unit);
  surface.fillStyle = COLOURS.glass;
  surface.fillRect(-26, -8, 52, 16);
  writeText(surface, look, text, 0, 0, { size: TEXT_SIZES.tiny, colour: ink, maxWidth: 48 });
  surface.restore();
}

function traceShape(surface: Surface, { x, y, width, height, rounding }: BodyShape): void {
  surface.roundRect(x, y, width, height, rounding);
}

function traceArrow({ surface, unit }: Pen, { x, y }: Point, way: Velocity): void {
  const [tipX, tipY] = [x + way.vx, y + way.vy];
  const { vx, vy } = withSpeed(way, 7 * unit);
  traceLine(surface, [x, y, tipX, tipY]);
  traceLine(surface, [
    tipX - vx - vy / 2,
    tipY - vy + vx / 2,
    tipX,
    tipY,
    tipX - vx + vy / 2,
    tipY - vy - vx / 2,
  ]);
}
