// How a power-up is shown, on a brick, as it falls and while it lasts.
import {
  fillBox,
  fillCircle,
  strokeLines,
  fillPolygon,
  writeText,
} from '../../../contract/drawing.js';
import type { Look, Surface } from '../../../contract/surface.js';
import type { Rectangle } from '../../../physics/index.js';

/** Its symbol is drawn round the origin, within about 11 units each way. */
export interface Icon {
  label: string;
  colour: string;
  /** Each is x, y, x, y… */
  lines?: readonly (readonly number[])[];
  /** Each is x, y and a radius. */
  discs?: readonly (readonly [number, number, number])[];
  text?: string;
  draw?(surface: Surface, ink: string): void;
  /** What hurts has a pointed tile, or none, so that colour never tells alone. */
  isPointed?: boolean;
  isBare?: boolean;
}

/** By power-up. */
export type Icons = Readonly<Record<string, Icon>>;

const ICON_SIZE = 30;
const TILE_INK = '#0b1020';

/** A power-up's id may come from a stranger's file. */
export function iconOf(icons: Icons, powerUp: string): Icon {
  const icon = Object.hasOwn(icons, powerUp) ? icons[powerUp] : undefined;
  return icon ?? { label: powerUp, colour: '#ffffff' };
}

/** `x` and `y` are its centre. */
export function drawIcon(
  surface: Surface,
  look: Look,
  icon: Icon,
  { x, y, width, height }: Rectangle,
): void {
  const { colour } = icon;
  if (icon.isBare)
    return drawSymbol(surface, look, icon, x, y, Math.min(width, 1.3 * height), colour);
  const tile = { x: x - width / 2, y: y - height / 2, width, height };
  if (icon.isPointed) drawPointedTile(surface, tile, colour);
  else fillBox(surface, tile, colour, (width > height ? 0.5 : 0.23) * height);
  drawSymbol(surface, look, icon, x, y, height, TILE_INK);
}

function drawPointedTile(
  surface: Surface,
  { x, y, width, height }: Rectangle,
  colour: string,
): void {
  const [right, bottom, tip] = [x + width, y + height, height / 2];
  const corners = [
    [x - 2, y + tip],
    [x + tip, y],
    [right - tip, y],
    [right + 2, y + tip],
    [right - tip, bottom],
    [x + tip, bottom],
  ];
  fillPolygon(surface, corners.flat(), colour);
  surface.closePath();
  [surface.strokeStyle, surface.lineWidth] = [TILE_INK, height / 14];
  surface.stroke();
}

export function drawSymbol(
  surface: Surface,
  look: Look,
  icon: Icon,
  x: number,
  y: number,
  size: number,
  ink: string,
): void {
  const { lines = [], discs = [], text } = icon;
  surface.save();
  surface.translate(x, y);
  surface.scale(size / ICON_SIZE, size / ICON_SIZE);
  icon.draw?.(surface, ink);
  if (lines.length > 0) strokeLines(surface, lines, ink, 3);
  for (const disc of discs) fillCircle(surface, ...disc, ink);
  if (text)
    writeText(surface, { ...look, leastText: 0 }, text, 0, 0, {
      size: 22,
      colour: ink,
      maxWidth: 44,
    });
  surface.restore();
}
