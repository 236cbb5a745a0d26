import { fillCircle, traceLine } from '../../../contract/drawing.js';
import type { Surface } from '../../../contract/surface.js';
import type { Point } from '../../../physics/index.js';
import { ASTEROID_RADIUS, SHIP_RADIUS, STATION } from '../setup.js';
import type { Ship } from '../state.js';
import { loop, sketch } from './pencil.js';

export const COLOURS = ['#1f55c4', '#cf2b35'] as const;
export const GRAPHITE = '#3c3c46';
export const PAPER_COLOUR = '#fbf7ea';

/** Each fleet has its own outline, pointing along x: a dart, and a winged rocket. */
const HULLS = [
  [[16, 0, -11, -11, -5, 0, -11, 11, 16, 0]],
  [
    [16, 0, 8, -5.5, -11, -5.5, -11, 5.5, 8, 5.5, 16, 0],
    [0, -5.5, -8, -14, -11, -12, -9, -5.5],
    [0, 5.5, -8, 14, -11, 12, -9, 5.5],
  ],
] as const;

export function drawShip(surface: Surface, ship: Ship, { x, y }: Point, seed: number): void {
  const colour = COLOURS[ship.side];
  const hull = HULLS[ship.side];
  surface.save();
  surface.translate(x, y);
  surface.globalAlpha = ship.isAlive ? 1 : 0.22;
  if (ship.isAlive) fillCircle(surface, 0, 0, SHIP_RADIUS, `${PAPER_COLOUR}d8`);
  if (ship.isAlive)
    sketch(surface, [loop({ x: 0, y: 0 }, SHIP_RADIUS + 0.5, seed)], colour, seed, 1.1);
  surface.rotate(Math.atan2(ship.heading.vy, ship.heading.vx));
  surface.fillStyle = `${colour}55`;
  surface.beginPath();
  for (const line of hull) traceLine(surface, line);
  surface.fill();
  sketch(surface, hull, colour, seed);
  surface.restore();
  if (ship.isAlive) return;
  surface.globalAlpha = 0.5;
  sketch(
    surface,
    [
      [x - 13, y - 13, x + 13, y + 13],
      [x + 13, y - 13, x - 13, y + 13],
    ],
    GRAPHITE,
    seed,
  );
  surface.globalAlpha = 1;
}

export function drawAsteroid(surface: Surface, { x, y }: Point, seed: number): void {
  const outline = loop({ x, y }, ASTEROID_RADIUS + 2, seed, 0.09, 10);
  surface.fillStyle = '#d5d1c6';
  surface.beginPath();
  traceLine(surface, outline);
  surface.fill();
  sketch(surface, [outline], GRAPHITE, seed);
  const craters = [
    loop({ x: x - 6, y: y - 5 }, 5, seed, 0.05, 8),
    loop({ x: x + 7, y: y + 5 }, 3.5, seed, 0.05, 7),
    [x - 8, y + 9, x - 3, y + 11],
  ];
  sketch(surface, craters, GRAPHITE, seed, 1.1);
}

export function drawStation(surface: Surface): void {
  const { x, y, radius } = STATION;
  fillCircle(surface, x, y, radius - 1, '#dedacf');
  fillCircle(surface, x, y, 0.68 * radius, PAPER_COLOUR);
  fillCircle(surface, x, y, 0.27 * radius, '#b9b5ab');
  const ray = (turns: number, from: number, to: number): number[] =>
    [from, to].flatMap((share) => [
      x + share * radius * Math.cos(2 * Math.PI * turns),
      y + share * radius * Math.sin(2 * Math.PI * turns),
    ]);
  const rings = [1, 0.7, 0.28].map((share) =>
    loop(STATION, share * radius + 1, 5 * share, 0.012, 40),
  );
  sketch(surface, rings, GRAPHITE, 1, 2.2);
  sketch(
    surface,
    Array.from({ length: 6 }, (_, spoke) => ray(spoke / 6, 0.28, 0.7)),
    GRAPHITE,
    2,
    2.6,
  );
  sketch(
    surface,
    Array.from({ length: 18 }, (_, rib) => ray((rib + 0.5) / 18, 0.78, 0.92)),
    GRAPHITE,
    3,
    1.2,
  );
}
