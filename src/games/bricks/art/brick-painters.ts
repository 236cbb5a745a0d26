// The bricks of the shared table. Each special kind has a mark, so that colour never tells alone.
import { fillBox, fillCircle, strokeLines } from '../../../contract/drawing.js';
import type { Look, Surface } from '../../../contract/surface.js';
import type { Rectangle } from '../../../physics/index.js';
import { across, bevel, drawPips, hasDetail, inset, type Painter } from './faces.js';

export const COLOURS: Readonly<Record<string, string>> = {
  red: '#f2495c',
  orange: '#ff8f3c',
  yellow: '#ffd84a',
  green: '#4ecb63',
  cyan: '#45d6e0',
  blue: '#3f83f8',
  purple: '#9561f2',
  pink: '#f877cb',
  brown: '#a9693d',
  white: '#eef1f8',
  grey: '#8b93a7',
};
const SLATES = ['#55648a', '#7688b3', '#a3b3d9'];
const MOSSES = ['#12806a', '#1aab86', '#4fe0b0'];

const paintSlate: Painter = (surface, _box, brick, look) => {
  const face = inset(brick, look);
  bevel(surface, face, SLATES[brick.hitsLeft - 1] ?? '#a3b3d9', look);
  if (!brick.drop) drawPips(surface, face, brick.hitsLeft, look);
};

/** A cross for each hit. */
const paintHealing: Painter = (surface, _box, brick, look) => {
  const face = inset(brick, look);
  bevel(surface, face, MOSSES[brick.hitsLeft - 1] ?? '#4fe0b0', look);
  if (brick.drop || !hasDetail(face, look)) return;
  const crosses = Array.from({ length: brick.hitsLeft }, (_, index) => {
    const x = 0.5 + 0.28 * (index - (brick.hitsLeft - 1) / 2);
    return [across(face, [x - 0.09, 0.5, x + 0.09, 0.5]), across(face, [x, 0.33, x, 0.67])];
  });
  strokeLines(surface, crosses.flat(), '#04291fc0', face.height / 10);
};

function marked(colour: string, ink: string, lines: number[][], more?: Ornament): Painter {
  return (surface, _box, brick, look) => {
    const face = inset(brick, look);
    bevel(surface, face, colour, look);
    if (!hasDetail(face, look)) return;
    strokeLines(
      surface,
      lines.map((line) => across(face, line)),
      ink,
      face.height / 9,
    );
    more?.(surface, face, look);
  };
}

type Ornament = (surface: Surface, face: Rectangle, look: Look) => void;

const drawSticks: Ornament = (surface, { x, y, width, height }) => {
  for (const share of [0, 0.8])
    fillBox(surface, { x: x + share * width, y, width: 0.2 * width, height }, '#ff3b30');
};

const drawKernel: Ornament = (surface, { x, y, width, height }) =>
  fillCircle(surface, x + width / 2, y + height / 2, height / 6, '#ffffff');

const RIVETS = [0.14, 0.86].flatMap((x) => [0.3, 0.7].map((y) => [x, y, x + 0.01, y]));

export const BRICK_PAINTERS: Readonly<Record<string, Painter>> = {
  ...Object.fromEntries(
    Object.entries(COLOURS).map(([id, colour]): [string, Painter] => [
      id,
      (surface, _box, brick, look) => bevel(surface, inset(brick, look), colour, look),
    ]),
  ),
  'slate-1': paintSlate,
  'slate-2': paintSlate,
  'slate-3': paintSlate,
  hidden: paintSlate,
  'healing-1': paintHealing,
  'healing-2': paintHealing,
  'healing-3': paintHealing,
  dynamite: marked(
    '#4a0d12',
    '#ffe45c',
    [
      [0.4, 0.3, 0.6, 0.7],
      [0.4, 0.7, 0.6, 0.3],
      [0.36, 0.5, 0.64, 0.5],
    ],
    drawSticks,
  ),
  seed: marked(
    '#a9dcff',
    '#1d5fa8',
    [
      [0.2, 0.5, 0.8, 0.5],
      [0.34, 0.24, 0.66, 0.76],
      [0.34, 0.76, 0.66, 0.24],
    ],
    drawKernel,
  ),
  armour: marked('#474c59', '#b9c0d0', [...RIVETS, [0.32, 0.5, 0.68, 0.5]]),
  chaos: marked('#5c3d28', '#e0b487', [
    ...RIVETS,
    [0.28, 0.66, 0.39, 0.32, 0.5, 0.68, 0.61, 0.32, 0.72, 0.66],
  ]),
  bedrock: marked('#6b6258', '#2b2620', [
    [0.06, 0.5, 0.94, 0.5],
    [0.5, 0.12, 0.5, 0.5],
    [0.25, 0.5, 0.25, 0.88],
    [0.75, 0.5, 0.75, 0.88],
  ]),
};

/** It is solid, and unseen until its first hit. */
export function isUnseen({ brick, hitsLeft }: { brick: string; hitsLeft: number }): boolean {
  return brick === 'hidden' && hitsLeft > SLATES.length;
}
