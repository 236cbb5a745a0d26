// Balls and bodies are rows of typed arrays: they copy in one move and never make garbage.
// The compiler turns each column name below into a plain number.

/** Columns of a ball's row. Times count from the start of the current `advance`. */
export const enum Ball {
  X,
  Y,
  Vx,
  Vy,
  /** When the ball was at (X, Y). */
  Since,
  /** Until when it can meet no fixed body. A cache, which spares most steps any search. */
  ClearUntil,
  /** 1 if a body was sighted there, 0 if that is merely as far as it looked. */
  Sighted,
  PreviousX,
  PreviousY,
  /** `NONE` once the ball is removed. */
  Radius,
  /** When its next contact is due, or `NONE`. */
  Due,
  /** `Due − Since`, kept apart because the difference would round, and a fast ball would feel it. */
  Hop,
  /** How many contacts it has made in this step, and when it made the last. */
  Contacts,
  LastContact,
  /** How many very short hops it has made in a row. */
  Rattles,
  /** The speed the program last gave it, which a pinched ball goes back to. */
  GivenSpeed,
  Passes,
  /** The body that is running it over, or `NONE`; and the normal where they met. */
  Shover,
  ShoveX,
  ShoveY,
  Stride,
}

/** Columns of a body's row. Every shape is a core rectangle, fattened all round by `Rounding`. */
export const enum Body {
  /** The core, as it stood at the start of the current `advance`. */
  Left,
  Top,
  Right,
  Bottom,
  Rounding,
  Vx,
  Vy,
  /** 0 once the body is removed. */
  Layer,
  /** All the ground it covers in the current `advance`; written when a grid is built. */
  MinX,
  MinY,
  MaxX,
  MaxY,
  Shape,
  /** 1 once it has been given a velocity. */
  Mobile,
  Stride,
}

export const enum Shape {
  Box,
  Capsule,
  Disc,
}

/** Columns of a touch: one body that the ball in hand is against. */
export const enum Touch {
  /** `NONE` if the body has been removed since. */
  Body,
  Nx,
  Ny,
  Gap,
  /** The body's speed along the normal. */
  Speed,
  /** How fast the ball is closing on it; 0 if it is only grazing, or leaving. */
  Closing,
  /** 1 if the bounce has used this touch. */
  Struck,
  Stride,
}

export const NONE = -1;

export interface Grid {
  columns: number;
  rows: number;
  cellSize: number;
  /** The corner of its first cell. */
  x: number;
  y: number;
  /** Cell `c` holds `entries[starts[c]]` up to, but not including, `entries[starts[c + 1]]`. */
  starts: Int32Array;
  entries: Int32Array;
  /** The bounds of all its bodies. */
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

/** One ball meeting one body. `advance` reuses this record, so copy it if you keep it. */
export interface Contact {
  ball: number;
  body: number;
  /** Seconds from the start of the call to `advance`. */
  time: number;
  /** The ball's centre. */
  x: number;
  y: number;
  /** The unit normal, from the body to the ball. */
  nx: number;
  ny: number;
  /** The ball's velocity before the bounce. */
  inVx: number;
  inVy: number;
}

/**
 * Plain data: `copyWorld` and `structuredClone` both give a world that goes on identically.
 * Only `width` and `height` are public; use the functions for everything else.
 */
export interface World {
  readonly width: number;
  readonly height: number;
  /** Distances under this count as touching. It scales with the world, as rounding does. */
  readonly tolerance: number;
  balls: Float64Array;
  ballCount: number;
  freeBalls: number[];
  bodies: Float64Array;
  bodyCount: number;
  freeBodies: number[];
  mobileBodies: number[];
  fixedGrid: Grid;
  mobileGrid: Grid;
  fixedBodiesChanged: boolean;
  /** Whether any ball may end the step inside a body, and so needs a last look. */
  unsettled: boolean;

  // The rest means something only during `advance`.
  advancing: boolean;
  now: number;
  duration: number;
  mobileBodiesChanged: boolean;
  /** Balls that a contact listener has changed, other than the one it was told of. */
  changedBalls: number[];
  changedBodies: number[];
  /** Bodies that have changed since they were filed. Every search looks at them all. */
  looseBodies: number[];
  contactBallChanged: boolean;
  contact: Contact;
  touches: Float64Array;
  touchCount: number;
  queue: Float64Array;
  queueLength: number;
}

/** Returns `rows` if it can hold `length` numbers, or else a roomier copy. */
export function withRoom(rows: Float64Array, length: number): Float64Array {
  if (length <= rows.length) return rows;
  const roomier = new Float64Array(2 * length);
  roomier.set(rows);
  return roomier;
}
