// Builds the box and its balls from the settings.
import { randomBetween, type Random } from '../../contract/random.js';
import { clamp, speedOf } from '../../contract/vectors.js';
import {
  addBall,
  createWorld,
  placeWalls,
  readBall,
  type Rectangle,
  type World,
} from '../../physics/index.js';
import { FIELD, type Settings, type Setup } from './setup.js';

/** A ball's velocity as a share of the settings', so that a crowd does not march in step. */
export interface SpeedFactor {
  x: number;
  y: number;
}

export interface Filling {
  world: World;
  speedFactors: SpeedFactor[];
}

/** Against upright walls, a 10×10 square bounces exactly as a ball of radius 5 does. */
const RADII = { ring: 8, square: 5 };
/** Beyond this many, balls shrink, or the box would be one solid blot. */
const CROWD = 100;

export function radiusOf(shape: Setup['shape'], balls: number): number {
  return RADII[shape] * Math.min(1, Math.sqrt(CROWD / balls));
}

export function boxOf({ width, height }: Settings): Rectangle {
  return { x: (FIELD.width - width) / 2, y: (FIELD.height - height) / 2, width, height };
}

/** The balls of `old` keep their places and headings, as far as the new box lets them. */
export function stockBox(
  shape: Setup['shape'],
  settings: Settings,
  random: Random,
  old?: Filling,
): Filling {
  const box = boxOf(settings);
  const radius = radiusOf(shape, settings.balls);
  const world = createWorld(FIELD);
  placeWalls(world, box);
  const speedFactors = Array.from({ length: settings.balls }, (_, ball) => {
    const kept = old?.speedFactors[ball];
    const factor = kept ?? (ball === 0 ? { x: 1, y: 1 } : randomFactor(random));
    const was =
      old && kept
        ? readBall(old.world, ball)
        : { x: FIELD.width / 2, y: FIELD.height / 2, vx: factor.x, vy: factor.y };
    addBall(world, {
      x: clamp(was.x, box.x + radius, box.x + box.width - radius),
      y: clamp(was.y, box.y + radius, box.y + box.height - radius),
      radius,
      vx: Math.sign(was.vx || factor.x) * Math.abs(factor.x) * settings.vx,
      vy: Math.sign(was.vy || factor.y) * Math.abs(factor.y) * settings.vy,
    });
    return factor;
  });
  return { world, speedFactors };
}

/** From a disc, so that new balls burst out round, less the ones that would hardly move. */
function randomFactor(random: Random): SpeedFactor {
  for (;;) {
    const factor = { x: randomBetween(random, -1.5, 1.5), y: randomBetween(random, -1.5, 1.5) };
    const size = speedOf({ vx: factor.x, vy: factor.y });
    if (size > 0.25 && size < 1.5) return factor;
  }
}
