// An independent solution. It shares no code and no method with the engine: it knows only the
// distance from a point to a shape, and finds each contact by searching in time.

export interface Shape {
  kind: 'box' | 'capsule' | 'disc';
  x: number;
  y: number;
  width: number;
  height: number;
  vx: number;
  vy: number;
}

export interface Ball {
  x: number;
  y: number;
  vx: number;
  vy: number;
  radius: number;
}

const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

/** The vector from the nearest point of the shape's spine (or area, for a box), and its padding. */
function offsetFrom(shape: Shape, x: number, y: number, time: number) {
  const left = shape.x + shape.vx * time;
  const top = shape.y + shape.vy * time;
  if (shape.kind === 'disc') return { dx: x - left, dy: y - top, padding: shape.width / 2 };
  const padding = shape.kind === 'capsule' ? Math.min(shape.width, shape.height) / 2 : 0;
  return {
    dx: x - clamp(x, left + padding, left + shape.width - padding),
    dy: y - clamp(y, top + padding, top + shape.height - padding),
    padding,
  };
}

export function gapTo(shape: Shape, ball: { x: number; y: number; radius: number }, time = 0) {
  const { dx, dy, padding } = offsetFrom(shape, ball.x, ball.y, time);
  return Math.hypot(dx, dy) - padding - ball.radius;
}

function firstContact(shape: Shape, ball: Ball, now: number, horizon: number) {
  const gapAfter = (t: number) =>
    gapTo(
      shape,
      { x: ball.x + ball.vx * t, y: ball.y + ball.vy * t, radius: ball.radius },
      now + t,
    );
  // The distance to a convex shape is convex in time, so a ternary search finds its least.
  let [low, high] = [0, horizon];
  for (let round = 0; round < 90; round++) {
    const third = (high - low) / 3;
    if (gapAfter(low + third) <= gapAfter(high - third)) high -= third;
    else low += third;
  }
  if (gapAfter(high) > -1e-7) return Infinity;
  low = 0;
  for (let round = 0; round < 70; round++) {
    const middle = (low + high) / 2;
    if (gapAfter(middle) > 0) low = middle;
    else high = middle;
  }
  return low;
}

/** The first `bounces` contacts within `duration`. */
export function trace(shapes: Shape[], start: Ball, duration: number, bounces: number) {
  const ball = { ...start };
  const contacts = [];
  let time = 0;
  while (contacts.length < bounces) {
    const waits = shapes.map((shape) => firstContact(shape, ball, time, duration - time));
    const wait = Math.min(...waits);
    if (wait === Infinity) break;
    const index = waits.indexOf(wait);
    const shape = shapes[index];
    time += wait;
    ball.x += ball.vx * wait;
    ball.y += ball.vy * wait;
    const { dx, dy } = offsetFrom(shape, ball.x, ball.y, time);
    const angle = Math.atan2(dy, dx);
    const [vx, vy] = [ball.vx - shape.vx, ball.vy - shape.vy];
    const outward = 2 * angle - Math.atan2(-vy, -vx);
    ball.vx = shape.vx + Math.hypot(vx, vy) * Math.cos(outward);
    ball.vy = shape.vy + Math.hypot(vx, vy) * Math.sin(outward);
    contacts.push({ index, time, ...ball, nx: Math.cos(angle), ny: Math.sin(angle) });
  }
  return contacts;
}
