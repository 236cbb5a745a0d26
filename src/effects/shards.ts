// Pieces that fly, fall and shrink away.
import type { Reaction } from '../contract/feel.js';
import type { Surface } from '../contract/surface.js';
import type { Point } from '../physics/index.js';

const MOST_SHARDS = 400;
/** Lengths are in hundredths of the field's height, so that every game looks alike. */
const GRAVITY = 150;
const SPEED = 42;
const SIZE = 1.2;
const LIFE_SECONDS = 0.65;

interface Shard extends Point {
  vx: number;
  vy: number;
  size: number;
  colour: string;
  age: number;
}

export interface Shards {
  readonly isEmpty: boolean;
  burst(recipe: NonNullable<Reaction['shards']>, at: Point): void;
  move(seconds: number): void;
  draw(surface: Surface): void;
}

const spread = (): number => 2 * Math.random() - 1;

export function createShards(unit: number): Shards {
  let shards: Shard[] = [];
  return {
    get isEmpty() {
      return shards.length === 0;
    },
    burst({ colour, count, box }, at) {
      // The more pieces, the bigger the bang.
      const speed = SPEED * unit * Math.sqrt(Math.max(1, count / 12));
      for (let made = 0; made < count && shards.length < MOST_SHARDS; made++) {
        const [angle, reach] = [Math.PI * spread(), Math.sqrt(Math.random())];
        const [across, down] = [reach * Math.cos(angle), reach * Math.sin(angle)];
        shards.push({
          x: box ? box.x + (box.width * (1 + across)) / 2 : at.x,
          y: box ? box.y + (box.height * (1 + down)) / 2 : at.y,
          vx: speed * across,
          vy: speed * (down - 0.4),
          size: SIZE * unit * (box ? 1 : 0.7) * (1 + spread() / 3),
          colour,
          age: Math.random() / 4,
        });
      }
    },
    move(seconds) {
      for (const shard of shards) {
        shard.age += seconds / LIFE_SECONDS;
        shard.vy += GRAVITY * unit * seconds;
        shard.x += shard.vx * seconds;
        shard.y += shard.vy * seconds;
      }
      shards = shards.filter(({ age }) => age < 1);
    },
    draw(surface) {
      for (const { x, y, size, colour, age } of shards) {
        const side = size * (1 - age * age);
        // Its width comes and goes, as if it were tumbling.
        const width = side * (0.65 + 0.35 * Math.cos(age * 14 + size * 9));
        surface.fillStyle = colour;
        surface.fillRect(x - width / 2, y - side / 2, width, side);
      }
    },
  };
}
