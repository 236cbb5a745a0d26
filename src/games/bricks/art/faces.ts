// What every brick's picture is made of.
import { fillBox, snapped, traceCircle } from '../../../contract/drawing.js';
import type { Look, Surface } from '../../../contract/surface.js';
import type { Rectangle } from '../../../physics/index.js';
import type { Brick } from '../state.js';

export type Face = Pick<Brick, keyof Rectangle | 'brick' | 'drop' | 'row' | 'hitsLeft'>;
export type Painter = (surface: Surface, box: Rectangle, brick: Face, look: Look) => void;

/** Under this many pixels high, a brick is only its colour. */
const LEAST_DETAIL = 7;

export function hasDetail({ height }: Rectangle, { pixel }: Look): boolean {
  return height >= LEAST_DETAIL * pixel;
}

export function drawPips(surface: Surface, face: Rectangle, count: number, look: Look): void {
  if (!hasDetail(face, look)) return;
  const pitch = Math.min(face.width / 6.5, face.height / 2.4);
  surface.fillStyle = '#00000080';
  surface.beginPath();
  for (let dot = 0; dot < count; dot++) {
    const x = face.x + face.width / 2 + (dot - (count - 1) / 2) * pitch;
    traceCircle(surface, x, face.y + face.height / 2, 0.3 * pitch);
  }
  surface.fill();
}

/** Blocks that touch are drawn with a hairline between them, of one width everywhere. */
export function inset(brick: Rectangle, look: Look): Rectangle {
  const { x, y, height: line } = snapped({ ...brick, height: brick.height / 20 }, look);
  const next = snapped({ ...brick, x: brick.x + brick.width, y: brick.y + brick.height }, look);
  if (brick.height < 4 * line) return snapped(brick, look);
  return { x, y, width: next.x - x - line, height: next.y - y - line };
}

export function bevel(surface: Surface, box: Rectangle, colour: string, look: Look): void {
  fillBox(surface, box, colour);
  if (!hasDetail(box, look)) return;
  const { height } = snapped({ ...box, height: box.height / 10 }, look);
  fillBox(surface, { ...box, height }, '#ffffff45');
  fillBox(surface, { ...box, y: box.y + box.height - height, height }, '#00000045');
}

/** Turns x, y pairs that are shares of the box into field units. */
export function across({ x, y, width, height }: Rectangle, shares: readonly number[]): number[] {
  return shares.map((share, index) => (index % 2 === 0 ? x + share * width : y + share * height));
}
