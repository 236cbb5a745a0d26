// A picture for each kind of brick, by its id.
import { fillBox, snapped, strokeLines, traceCircle } from '../../../contract/drawing.js';
import type { Look, Surface } from '../../../contract/surface.js';
import type { Rectangle } from '../../../physics/index.js';
import type { Brick } from '../state.js';
import { drawIcon } from './icons.js';

type Painter = (surface: Surface, box: Rectangle, brick: Brick, look: Look) => void;

const ROW_COLOURS = [
  { whole: '#f5384a', cracked: '#8f1f2c' },
  { whole: '#22c55e', cracked: '#14703a' },
  { whole: '#3b82ff', cracked: '#2149a0' },
] as const;

/** Under this many pixels high, a brick is only its colour. */
const LEAST_DETAIL = 7;

const paintRowBrick: Painter = (surface, box, { row, hitsLeft }, look) => {
  const { whole, cracked } = ROW_COLOURS[row % ROW_COLOURS.length] ?? ROW_COLOURS[0];
  bevel(surface, box, hitsLeft > 1 ? whole : cracked, look);
  if (hitsLeft > 1 || box.height < LEAST_DETAIL * look.pixel) return;
  const cracks = [
    [0.16, 0.05, 0.22, 0.4, 0.15, 0.6, 0.21, 0.95],
    [0.22, 0.4, 0.3, 0.5],
    [0.84, 0.05, 0.77, 0.45, 0.83, 0.7, 0.8, 0.95],
  ];
  strokeLines(
    surface,
    cracks.map((line) => across(box, line)),
    '#000000b0',
    box.height / 14,
  );
};

const paintSteel: Painter = (surface, box, _brick, look) => {
  bevel(surface, box, '#858c99', look);
  if (box.height < LEAST_DETAIL * look.pixel) return;
  const stripes = [0.14, 0.3, 0.46, 0.62, 0.78].map((x) => across(box, [x, 0.72, x + 0.08, 0.28]));
  strokeLines(surface, stripes, '#565c68', box.height / 8);
};

/** By strength, which the dots on a block count as well. */
const BLOCK_COLOURS = ['#4cc9f0', '#57d663', '#ffd53d', '#ff8c3a', '#f0508c'] as const;

const paintBlock: Painter = (surface, box, brick, look) => {
  const { hitsLeft } = brick;
  const face = inset(brick, look);
  bevel(surface, face, BLOCK_COLOURS[hitsLeft - 1] ?? BLOCK_COLOURS[0], look);
  if (box.height < LEAST_DETAIL * look.pixel) return;
  const pitch = Math.min(face.width / 6.5, face.height / 2.4);
  surface.fillStyle = '#00000080';
  surface.beginPath();
  for (let dot = 0; dot < hitsLeft; dot++) {
    const x = face.x + face.width / 2 + (dot - (hitsLeft - 1) / 2) * pitch;
    traceCircle(surface, x, face.y + face.height / 2, 0.3 * pitch);
  }
  surface.fill();
};

const PAINTERS: Readonly<Record<string, Painter>> = {
  brick: paintRowBrick,
  wall: paintSteel,
  solid: (surface, _box, brick, look) => paintSteel(surface, inset(brick, look), brick, look),
};

export function drawBrick(surface: Surface, brick: Brick, look: Look): void {
  const box = snapped(brick, look);
  (PAINTERS[brick.brick] ?? paintBlock)(surface, box, brick, look);
  if (brick.drop === undefined || box.height < LEAST_DETAIL * look.pixel) return;
  const size = 0.85 * Math.min(box.width, box.height);
  drawIcon(surface, brick.drop, box.x + box.width / 2, box.y + box.height / 2, size, '#ffffff');
}

/** Blocks that touch are drawn with a hairline between them, of one width everywhere. */
function inset(brick: Rectangle, look: Look): Rectangle {
  const { x, y, height: line } = snapped({ ...brick, height: brick.height / 20 }, look);
  const next = snapped({ ...brick, x: brick.x + brick.width, y: brick.y + brick.height }, look);
  if (brick.height < 4 * line) return snapped(brick, look);
  return { x, y, width: next.x - x - line, height: next.y - y - line };
}

function bevel(surface: Surface, box: Rectangle, colour: string, look: Look): void {
  fillBox(surface, box, colour);
  if (box.height < LEAST_DETAIL * look.pixel) return;
  const { height } = snapped({ ...box, height: box.height / 10 }, look);
  fillBox(surface, { ...box, height }, '#ffffff45');
  fillBox(surface, { ...box, y: box.y + box.height - height, height }, '#00000045');
}

/** Turns x, y pairs that are shares of the box into field units. */
function across({ x, y, width, height }: Rectangle, shares: readonly number[]): number[] {
  return shares.map((share, index) => (index % 2 === 0 ? x + share * width : y + share * height));
}
