// A sound that tells where the ball is, for a player who cannot see it well.
import type { Size } from '../contract/game.js';
import type { Inspection } from '../contract/inspection.js';
import { listPaddles } from '../contract/paddles.js';
import type { Tone, Voice } from '../contract/sounds.js';
import { clamp, lerp } from '../contract/vectors.js';
import { listBalls } from '../physics/index.js';

const OFF_TARGET: readonly Tone[] = [{ wave: 'sine', pitch: 440, seconds: 0.06, volume: 0.7 }];
const ON_TARGET: readonly Tone[] = [{ wave: 'square', pitch: 440, seconds: 0.06, volume: 0.3 }];
const GAP_MS = { near: 80, far: 360 };
const MOST_BALLS = 50;

export interface Ping extends Voice {
  tones: readonly Tone[];
  /** Until the next. The nearer the ball, the sooner. */
  gapMs: number;
}

/**
 * The ball is heard to the left or right of a paddle that moves sideways, and above or below one
 * that moves up and down. The note buzzes while the paddle is in line with it.
 */
export function pingOf(
  inspection: Inspection,
  field: Size,
  along: 'x' | 'y',
  seat: number,
): Ping | undefined {
  const { world } = inspection;
  const across = along === 'x' ? 'y' : 'x';
  const paddles = listPaddles(inspection);
  const own = paddles.sort((a, b) => a.body - b.body)[seat];
  if (!own) return undefined;
  // On LEDs a paddle is several bodies in a line.
  const parts = paddles.filter((part) => part[across] === own[across]);
  const lengthOf = (box: Size): number => (along === 'x' ? box.width : box.height);
  const length = parts.reduce((sum, part) => sum + lengthOf(part), 0);
  const middle =
    parts.reduce((sum, part) => sum + part[along] + lengthOf(part) / 2, 0) / parts.length;
  const awayOf = (ball: { x: number; y: number }): number => Math.abs(ball[across] - own[across]);
  const [ball] = listBalls(world, MOST_BALLS).sort((a, b) => awayOf(a) - awayOf(b));
  if (!ball) return undefined;

  const offset = clamp((3 * (ball[along] - middle)) / lengthOf(field), -1, 1);
  const distance = Math.min(1, awayOf(ball) / (along === 'x' ? field.height : field.width));
  return {
    tones: Math.abs(ball[along] - middle) <= length / 2 ? ON_TARGET : OFF_TARGET,
    pan: along === 'x' ? offset : (2 * ball.x) / field.width - 1,
    pitch: 2 ** (along === 'x' ? distance : -offset),
    gapMs: lerp(GAP_MS.near, GAP_MS.far, distance),
  };
}
