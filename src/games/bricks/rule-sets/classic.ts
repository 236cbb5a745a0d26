import { walled } from '../art/walled-theme.js';
import { builtIn, loaderOf } from '../load.js';
import type { BrickKind } from '../rows.js';
import type { Rules } from '../rules.js';

const STRENGTHS = [1, 2, 3, 4, 5];
const TAN_30 = 1 / Math.sqrt(3);

const block = (hits: number): BrickKind => ({ hits, armour: 0, hitPoints: 100, breakPoints: 0 });

export const classic: Rules = {
  name: 'classic',
  theme: 'walled',
  field: { width: 520, height: 600 },
  court: { x: 10, y: 10, width: 500, height: 590 },
  grid: {
    x: 10,
    y: 70,
    pitchX: 50,
    pitchY: 20,
    brickWidth: 50,
    brickHeight: 20,
    columns: 10,
    rows: 16,
  },
  ball: { radius: 6, damage: 1, leastRise: 0.35, seam: 2 },
  paddles: [
    {
      edge: 'bottom',
      face: 550,
      width: 80,
      thickness: 16,
      speed: 450,
      keys: {
        left: ['ArrowLeft', 'KeyA'],
        right: ['ArrowRight', 'KeyD'],
        serve: ['Space', 'Enter'],
      },
    },
  ],
  serve: { kind: 'random', speed: 300, slope: TAN_30 },
  // Spin can take speed away too, and without a floor a few corners would leave a crawl.
  return: { kind: 'spin', share: 1 / 3, mostPaddleSpeed: 400, leastSpeed: 240, mostSpeed: 600 },
  corners: 'diagonal',
  lives: 3,
  bricks: {
    ...Object.fromEntries(STRENGTHS.map((hits) => [`block-${hits}`, block(hits)])),
    solid: { hits: 1, armour: 2, hitPoints: 0, breakPoints: 0 },
  },
  drops: { width: 30, height: 30, speed: 150 },
  powerUps: {},
  tokens: {
    ...Object.fromEntries(STRENGTHS.map((hits) => [`${hits}`, { brick: `block-${hits}` }])),
    W: { brick: 'solid' },
  },
};

export const load = loaderOf(classic, walled, builtIn('classic.txt', classic));
