// Directions are vectors, never angles: sines and cosines differ between JavaScript engines.
import type { Point } from '../physics/index.js';

export interface Velocity {
  vx: number;
  vy: number;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

export function speedOf({ vx, vy }: Velocity): number {
  return Math.sqrt(vx * vx + vy * vy);
}

export function scaled({ vx, vy }: Velocity, factor: number): Velocity {
  return { vx: vx * factor, vy: vy * factor };
}

export function withSpeed(velocity: Velocity, speed: number): Velocity {
  const present = speedOf(velocity);
  return present === 0 ? velocity : scaled(velocity, speed / present);
}

/** Turned clockwise on the screen by the angle whose tangent is `slope`, at the same speed. */
export function turned(velocity: Velocity, slope: number): Velocity {
  const { vx, vy } = velocity;
  return withSpeed({ vx: vx - slope * vy, vy: vy + slope * vx }, speedOf(velocity));
}
