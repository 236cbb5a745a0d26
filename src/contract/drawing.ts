// Strokes that every game's drawing shares.
import type { Point, Rectangle } from '../physics/index.js';
import type { Look, Surface } from './surface.js';

const FULL_TURN = 2 * Math.PI;

export interface TextStyle {
  size: number;
  colour: string;
  align?: Surface['textAlign'];
  weight?: number;
  maxWidth?: number;
}

/** The rectangle moved to whole screen pixels, so that its edges are sharp at any scale. */
export function snapped({ x, y, width, height }: Rectangle, { pixel }: Look): Rectangle {
  const snap = (value: number): number => Math.round(value / pixel) * pixel;
  // Sizes are rounded apart from places, so that equal things stay equal.
  const size = (value: number): number => Math.max(pixel, snap(value));
  return { x: snap(x), y: snap(y), width: size(width), height: size(height) };
}

/** For all that is behind the things that move. `key` holds whatever the picture depends on. */
export function drawStill(
  surface: Surface,
  look: Look,
  key: readonly unknown[],
  draw: (surface: Surface) => void,
): void {
  if (look.drawStill)
    look.drawStill([look.best, look.options, look.picture, look.isHighContrast, ...key], draw);
  else draw(surface);
}

/** A paddle that has just been struck is longer and thinner. */
export function squashed(box: Rectangle, { blows }: Look): Rectangle {
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const reach = Math.max(box.width, box.height);
  const blow = blows?.findLast((at) => Math.abs(at.x - x) < reach && Math.abs(at.y - y) < reach);
  if (!blow) return box;
  const [longer, thinner] = [1 + 0.14 * blow.force, 1 - 0.4 * blow.force];
  const width = box.width * (box.width === reach ? longer : thinner);
  const height = box.height * (box.width === reach ? thinner : longer);
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function fillBox(surface: Surface, box: Rectangle, colour: string, rounding = 0): void {
  surface.fillStyle = colour;
  if (rounding === 0) {
    surface.fillRect(box.x, box.y, box.width, box.height);
    return;
  }
  surface.beginPath();
  surface.roundRect(box.x, box.y, box.width, box.height, rounding);
  surface.fill();
}

/** A frame of this thickness, wholly outside the rectangle. */
export function frameBox(
  surface: Surface,
  box: Rectangle,
  colour: string,
  thickness: number,
): void {
  const { x, y, width, height } = box;
  surface.strokeStyle = colour;
  surface.lineWidth = thickness;
  surface.lineJoin = 'miter';
  surface.beginPath();
  surface.rect(x - thickness / 2, y - thickness / 2, width + thickness, height + thickness);
  surface.stroke();
}

/** A ring of this thickness, wholly inside the radius. */
export function strokeRing(
  surface: Surface,
  { x, y }: Point,
  radius: number,
  colour: string,
  thickness: number,
): void {
  surface.strokeStyle = colour;
  surface.lineWidth = thickness;
  surface.beginPath();
  traceCircle(surface, x, y, radius - thickness / 2);
  surface.stroke();
}

/** Adds a circle to the current path. */
export function traceCircle(surface: Surface, x: number, y: number, radius: number): void {
  surface.moveTo(x + radius, y);
  surface.arc(x, y, radius, 0, FULL_TURN);
}

export function fillCircle(
  surface: Surface,
  x: number,
  y: number,
  radius: number,
  colour: string,
): void {
  surface.fillStyle = colour;
  surface.beginPath();
  traceCircle(surface, x, y, radius);
  surface.fill();
}

/** Adds a line through `points`, given as x, y, x, y…, to the current path. */
export function traceLine(surface: Surface, points: readonly number[]): void {
  for (let index = 0; index < points.length; index += 2) {
    const [x = 0, y = 0] = [points[index], points[index + 1]];
    if (index === 0) surface.moveTo(x, y);
    else surface.lineTo(x, y);
  }
}

export function fillPolygon(surface: Surface, corners: readonly number[], colour: string): void {
  surface.fillStyle = colour;
  surface.beginPath();
  traceLine(surface, corners);
  surface.fill();
}

export function strokeLines(
  surface: Surface,
  lines: readonly (readonly number[])[],
  colour: string,
  width: number,
): void {
  surface.strokeStyle = colour;
  surface.lineWidth = width;
  surface.lineCap = surface.lineJoin = 'round';
  surface.beginPath();
  for (const line of lines) traceLine(surface, line);
  surface.stroke();
}

/** How many times larger than `size` text must be, to be read on this screen. */
export function growthOf({ leastText = 0 }: Look, size: number): number {
  return Math.max(1, leastText / size);
}

/** `y` is the middle of the capitals, which every font and canvas agrees on. */
export function writeText(
  surface: Surface,
  look: Look,
  text: string,
  x: number,
  y: number,
  { size, colour, align = 'center', weight = 700, maxWidth }: TextStyle,
): void {
  const legible = size * growthOf(look, size);
  surface.font = `${weight} ${legible}px ${look.font}`;
  surface.fillStyle = colour;
  surface.textAlign = align;
  surface.textBaseline = 'alphabetic';
  surface.fillText(text, x, y + 0.36 * legible, maxWidth);
}
