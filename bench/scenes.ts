import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export const WIDTH = 800;
export const HEIGHT = 600;
export const RADIUS = 4;
export const STEP = 1 / 120;
export const WALLS = 4;
const BRICK = { width: 24, height: 12 };

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
  vx?: number;
  vy?: number;
}

export interface Ball {
  x: number;
  y: number;
  vx: number;
  vy: number;
  radius: number;
}

export interface Scene {
  width: number;
  height: number;
  /** The four walls, which stand just outside the balls' room, and then the bricks. */
  boxes: Box[];
  onHit?: 'break' | 'regrow' | 'turn';
  balls: Ball[];
}

/** One engine, loaded with one scene. */
export interface Simulation {
  step(): void;
  centres(): { x: number; y: number }[];
}

export interface SceneRecipe {
  name: string;
  balls: number;
  bricks: number;
  speed: number;
  wall: number;
  /** Bricks lie all over the field, so that no ball is ever far from one. */
  scattered?: boolean;
  /** How many times Phaser's speed, and the faster Box2D's, Carom must reach. */
  target?: { phaser?: number; box2d: number };
}

const ordinary = { speed: 300, wall: 40 };
const fast = { balls: 100, speed: 20_000, wall: 2 };
const target = { phaser: 3, box2d: 10 };

export const RECIPES: SceneRecipe[] = [
  { name: '1 ball, 60 bricks', balls: 1, bricks: 60, ...ordinary, target },
  { name: '100 balls, 500 bricks', balls: 100, bricks: 500, ...ordinary, target },
  { name: '2,000 balls, 500 bricks', balls: 2000, bricks: 500, ...ordinary, target },
  { name: '100 fast balls', bricks: 0, ...fast, target: { box2d: 2 } },
  { name: '100 fast balls, 500 bricks', bricks: 500, ...fast, target: { box2d: 2 } },
  { name: '100 balls, 500 scattered', balls: 100, bricks: 500, ...ordinary, scattered: true },
];

export function wallsOf(width: number, height: number, wall: number): Box[] {
  return [
    { x: -wall, y: -wall, width: wall, height: height + 2 * wall },
    { x: width, y: -wall, width: wall, height: height + 2 * wall },
    { x: 0, y: -wall, width, height: wall },
    { x: 0, y: height, width, height: wall },
  ];
}

export function buildScene(recipe: SceneRecipe): Scene {
  const generator = xoroshiro128plus(7);
  generator.jump();
  const random = (): number => uniformFloat64(generator);
  const { wall, speed } = recipe;
  const boxes = wallsOf(WIDTH, HEIGHT, wall);
  for (let brick = 0; brick < recipe.bricks; brick++) {
    const place = recipe.scattered
      ? { x: 8 + 40 * (brick % 20), y: 6 + 24 * Math.floor(brick / 20) }
      : { x: 11 + 26 * (brick % 30), y: 40 + 14 * Math.floor(brick / 30) };
    boxes.push({ ...place, ...BRICK });
  }
  const balls: Ball[] = [];
  while (balls.length < recipe.balls) {
    const [x, y, angle] = [random() * WIDTH, random() * HEIGHT, random() * 2 * Math.PI];
    if (boxes.some((box) => isWithin(box, x, y, RADIUS + 0.5))) continue;
    balls.push({ x, y, vx: speed * Math.cos(angle), vy: speed * Math.sin(angle), radius: RADIUS });
  }
  return { width: WIDTH, height: HEIGHT, boxes, balls };
}

export function countLost(simulation: Simulation): number {
  const field = { x: 0, y: 0, width: WIDTH, height: HEIGHT };
  return simulation.centres().filter(({ x, y }) => !isWithin(field, x, y, 0)).length;
}

function isWithin(box: Box, x: number, y: number, margin: number): boolean {
  return (
    Math.abs(x - box.x - box.width / 2) <= box.width / 2 + margin &&
    Math.abs(y - box.y - box.height / 2) <= box.height / 2 + margin
  );
}
