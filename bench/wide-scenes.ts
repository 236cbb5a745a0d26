// Scenes that the games never make. At a scale of 10 there is ten times the room, and of everything.
import { createRandom, randomBetween } from '../dist/contract/random.js';
import { wallsOf, type Ball, type Box, type Scene } from './scenes.js';

interface WideRecipe {
  name: string;
  balls: number;
  bricks: number;
  radius?: (share: number) => number;
  /** A brick's share of its cell, each way. */
  fill?: (share: number) => number;
  /** The share of the field's width and height in which everything is. */
  corner?: number;
  /** How fast the bricks move. */
  drift?: number;
  onHit?: Scene['onHit'];
}

const usual = { balls: 1000, bricks: 1000 };

export const WIDE_RECIPES: WideRecipe[] = [
  { name: '10,000 balls', balls: 10_000, bricks: 1000 },
  { name: 'balls of radius 0.2 to 14', ...usual, radius: (share) => 0.2 * 70 ** share },
  { name: 'huge and tiny bricks', ...usual, fill: (share) => (share < 0.004 ? 6 : 0.02) },
  { name: 'all in one corner of a vast field', ...usual, corner: 0.01 },
  { name: 'bricks that break', ...usual, onHit: 'break' },
  { name: 'bricks that move when hit', ...usual, onHit: 'regrow' },
  { name: '200 moving bodies', balls: 1000, bricks: 200, drift: 2 },
  { name: 'moving bodies that turn when hit', balls: 1000, bricks: 200, drift: 2, onHit: 'turn' },
];

export function buildWideScene(recipe: WideRecipe, scale: number): Scene {
  const { radius = () => 3, fill = () => 0.3, corner = 1, drift = 0, onHit } = recipe;
  const generator = createRandom(11);
  const random = (): number => randomBetween(generator, 0, 1);
  const across = Math.round(Math.sqrt(recipe.bricks * scale));
  const side = 1600 * Math.sqrt(scale);
  const cell = side / across;
  const bricks = Array.from({ length: across * across }, (_, at): Box => {
    const size = cell * fill(random());
    const [x, y] = [at % across, Math.floor(at / across)].map(
      (place) => (place + 0.5) * cell - size / 2,
    );
    return {
      x,
      y,
      width: size,
      height: size,
      vx: drift * (random() - 0.5),
      vy: drift * (random() - 0.5),
    };
  });
  const huge = bricks.filter(({ width }) => width > cell);
  const balls: Ball[] = [];
  while (balls.length < recipe.balls * scale) {
    // They start in the lanes between the bricks.
    const [x, y] = [15 + random() * (side - 30), cell * (1 + Math.floor(random() * (across - 1)))];
    const angle = 2 * Math.PI * random();
    if (
      huge.some(
        (box) =>
          Math.abs(x - box.x - box.width / 2) < 0.6 * box.width &&
          Math.abs(y - box.y - box.width / 2) < 0.6 * box.width,
      )
    )
      continue;
    balls.push({
      x,
      y,
      vx: 300 * Math.cos(angle),
      vy: 300 * Math.sin(angle),
      radius: radius(random()),
    });
  }
  return {
    width: side / corner,
    height: side / corner,
    boxes: [...wallsOf(side, side, 40), ...bricks],
    balls,
    onHit,
  };
}
