// The campaign's six surroundings. They are dark and soft, so that nothing in them looks solid.
import {
  fillBox,
  fillCircle,
  strokeLines,
  traceCircle,
  fillPolygon,
} from '../../../contract/drawing.js';
import type { Size } from '../../../contract/game.js';
import type { Surface } from '../../../contract/surface.js';

export interface World {
  /** Red, green and blue at the top, and at the bottom. */
  sky: readonly [number[], number[]];
  wall: string;
  /** It draws on a field 480 wide, with y counted up from the bottom as negative. */
  drawScenery(surface: Surface, height: number): void;
}

const BANDS = 16;

function fillShape(surface: Surface, points: readonly number[], colour: string): void {
  fillPolygon(surface, [0, 0, ...points, 480, 0], colour);
}

function hills(level: number, swell: number, phase: number): number[] {
  return Array.from({ length: 17 }, (_, at) => [
    30 * at,
    -level - swell * Math.sin(phase + at / 2.6),
  ]).flat();
}

/** Strewn evenly, by the golden ratio. */
function strew(
  surface: Surface,
  count: number,
  height: number,
  size: number,
  colour: string,
): void {
  surface.fillStyle = colour;
  surface.beginPath();
  for (let at = 1; at <= count; at++) {
    const radius = size * (0.5 + ((at * 0.37) % 1));
    traceCircle(
      surface,
      480 * ((at * 0.618 + 0.1 * Math.sin(at)) % 1),
      -height * (at / count),
      radius,
    );
  }
  surface.fill();
}

function towers(): number[] {
  const tower = (x: number, top: number): number[] => [
    ...[
      x,
      -70,
      x,
      -top,
      x + 12,
      -top,
      x + 12,
      10 - top,
      x + 22,
      10 - top,
      x + 22,
      -top,
      x + 34,
      -top,
    ],
    ...[x + 34, 10 - top, x + 44, 10 - top, x + 44, -top, x + 56, -top, x + 56, -70],
  ];
  return [
    0,
    -70,
    ...tower(30, 150),
    ...tower(140, 110),
    ...tower(284, 190),
    ...tower(400, 130),
    480,
    -70,
  ];
}

function firs(): number[] {
  return Array.from({ length: 11 }, (_, at) => {
    const [x, top] = [48 * at, 100 + 60 * ((at * 0.618) % 1)];
    return [
      x - 24,
      -40,
      x - 10,
      40 - top,
      x - 15,
      40 - top,
      x,
      -top,
      x + 15,
      40 - top,
      x + 10,
      40 - top,
    ];
  }).flat();
}

const meadow: World = {
  sky: [
    [18, 44, 84],
    [38, 98, 116],
  ],
  wall: '#5fae7c',
  drawScenery(surface) {
    fillCircle(surface, 370, -150, 62, '#ffe9a31c');
    fillShape(surface, hills(130, 26, 4), '#1d5a55');
    fillShape(surface, hills(84, 20, 1), '#174a3f');
    fillShape(surface, hills(34, 12, 3), '#10382c');
  },
};

const WORLDS: Readonly<Record<string, World>> = {
  meadow,
  castle: {
    sky: [
      [24, 24, 54],
      [92, 58, 84],
    ],
    wall: '#8d8fae',
    drawScenery(surface) {
      fillShape(surface, hills(96, 16, 2), '#3b2c4e');
      fillShape(surface, towers(), '#221d38');
    },
  },
  volcano: {
    sky: [
      [24, 10, 18],
      [104, 32, 22],
    ],
    wall: '#b4532f',
    drawScenery(surface, height) {
      strew(surface, 22, height, 1.2, '#ff8f3c38');
      fillCircle(surface, 250, -190, 60, '#ff7a2b14');
      fillShape(
        surface,
        [0, -50, 110, -90, 215, -196, 240, -186, 262, -190, 285, -200, 370, -96, 480, -60],
        '#2a1114',
      );
      strokeLines(surface, [[246, -184, 240, -150, 254, -122, 244, -86]], '#ff6a2b38', 5);
      fillShape(surface, hills(26, 10, 0), '#170a0d');
    },
  },
  reef: {
    sky: [
      [10, 74, 104],
      [5, 24, 58],
    ],
    wall: '#35a6b8',
    drawScenery(surface, height) {
      strew(surface, 14, height, 9, '#bff3ff0d');
      const weeds = [30, 62, 150, 330, 410, 446].map((x, at) =>
        [0, 1, 2, 3, 4, 5].flatMap((up) => [
          x + 8 * Math.sin(up * 1.4 + at),
          -up * (18 + (at % 3) * 8),
        ]),
      );
      strokeLines(surface, weeds, '#0c4f55', 8);
      fillShape(surface, hills(28, 10, 5), '#14304a');
    },
  },
  midnight: {
    sky: [
      [6, 6, 20],
      [34, 26, 72],
    ],
    wall: '#5c4f9c',
    drawScenery(surface, height) {
      strew(surface, 30, height, 0.8, '#ffffff38');
      fillCircle(surface, 110, -180, 54, '#dfe3ff1a');
      fillShape(surface, firs(), '#0b0a1e');
    },
  },
  nebula: {
    sky: [
      [34, 10, 58],
      [8, 10, 36],
    ],
    wall: '#b05fd6',
    drawScenery(surface, height) {
      strew(surface, 5, height, 110, '#e04fd00c');
      strew(surface, 46, height, 0.9, '#ffffff40');
      fillCircle(surface, 400, 120, 260, '#2a2670');
      fillCircle(surface, 424, 140, 262, '#191748');
    },
  },
};

export const WORLD_NAMES = Object.keys(WORLDS).map(
  (name) => name.charAt(0).toUpperCase() + name.slice(1),
);

export function worldNamed(name = ''): World {
  return (Object.hasOwn(WORLDS, name.toLowerCase()) && WORLDS[name.toLowerCase()]) || meadow;
}

export function drawWorld(surface: Surface, world: World, { width, height }: Size): void {
  const [top, bottom] = world.sky;
  for (let band = 0; band < BANDS; band++) {
    const mix = top.map((from, at) =>
      Math.round(from + (((bottom[at] ?? 0) - from) * band) / (BANDS - 1)),
    );
    const box = { x: 0, y: (band * height) / BANDS, width, height: height / BANDS + 2 };
    fillBox(surface, box, `rgb(${mix.join()})`);
  }
  surface.save();
  surface.translate(0, height);
  surface.scale(width / 480, width / 480);
  world.drawScenery(surface, height);
  surface.restore();
}
