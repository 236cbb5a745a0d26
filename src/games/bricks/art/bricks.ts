// A picture for each kind of brick, by its id.
import { snapped, strokeLines } from '../../../contract/drawing.js';
import type { Look, Surface } from '../../../contract/surface.js';
import { centreOf } from '../grid.js';
import { across, bevel, drawPips, hasDetail, inset, type Face, type Painter } from './faces.js';
import { drawIcon, drawSymbol, iconOf, type Icons } from './icons.js';
import { COLOURS, BRICK_PAINTERS } from './brick-painters.js';

const ROW_COLOURS = [
  { whole: '#f5384a', cracked: '#8f1f2c' },
  { whole: '#22c55e', cracked: '#14703a' },
  { whole: '#3b82ff', cracked: '#2149a0' },
] as const;

const paintRowBrick: Painter = (surface, box, { row, hitsLeft }, look) => {
  const { whole, cracked } = ROW_COLOURS[row % ROW_COLOURS.length] ?? ROW_COLOURS[0];
  bevel(surface, box, hitsLeft > 1 ? whole : cracked, look);
  if (hitsLeft > 1 || !hasDetail(box, look)) return;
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
  if (!hasDetail(box, look)) return;
  const stripes = [0.14, 0.3, 0.46, 0.62, 0.78].map((x) => across(box, [x, 0.72, x + 0.08, 0.28]));
  strokeLines(surface, stripes, '#565c68', box.height / 8);
};

/** By strength, which the dots on a block count as well. */
const BLOCK_COLOURS = ['#4cc9f0', '#57d663', '#ffd53d', '#ff8c3a', '#f0508c'] as const;

const paintBlock: Painter = (surface, _box, brick, look) => {
  const { hitsLeft } = brick;
  const face = inset(brick, look);
  bevel(surface, face, BLOCK_COLOURS[hitsLeft - 1] ?? BLOCK_COLOURS[0], look);
  drawPips(surface, face, hitsLeft, look);
};

const PAINTERS: Readonly<Record<string, Painter>> = {
  ...BRICK_PAINTERS,
  brick: paintRowBrick,
  wall: paintSteel,
  solid: (surface, _box, brick, look) => paintSteel(surface, inset(brick, look), brick, look),
};

const PALE = /^(white|yellow|cyan|seed|slate-3|healing-3)$/;

/** Of its shards. */
export function colourOf({ brick, row, hitsLeft }: Face): string {
  if (brick === 'brick') return ROW_COLOURS[row % ROW_COLOURS.length]?.whole ?? '';
  if (brick.startsWith('block')) return BLOCK_COLOURS[hitsLeft - 1] ?? '';
  return Object.hasOwn(COLOURS, brick)
    ? (COLOURS[brick] ?? '')
    : brick.startsWith('healing')
      ? '#4fe0b0'
      : '#a3b3d9';
}

export function drawBrick(surface: Surface, brick: Face, look: Look, icons: Icons): void {
  const box = snapped(brick, look);
  const paint = Object.hasOwn(PAINTERS, brick.brick) ? PAINTERS[brick.brick] : undefined;
  (paint ?? paintBlock)(surface, box, brick, look);
  if (brick.drop === undefined || !hasDetail(box, look)) return;
  const size = 0.85 * Math.min(box.width, box.height);
  const icon = iconOf(icons, brick.drop);
  // A bad one shows whole, so that a player can keep clear of it.
  if (icon.isPointed)
    return drawIcon(surface, look, icon, {
      ...centreOf(box),
      width: 0.7 * box.width,
      height: 0.76 * box.height,
    });
  const ink = PALE.test(brick.brick) ? '#0b1020c0' : '#ffffff';
  drawSymbol(surface, look, icon, box.x + box.width / 2, box.y + box.height / 2, size, ink);
}
