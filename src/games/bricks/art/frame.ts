// What the worlds theme and the framed one have in common: the walls, the lives and the power-ups.
import { fillBox, fillCircle, snapped } from '../../../contract/drawing.js';
import type { Look, Surface } from '../../../contract/surface.js';
import { rowOf } from '../rows.js';
import type { State } from '../state.js';
import { BONUS_ICONS } from './bonus-icons.js';
import { drawIcon, iconOf } from './icons.js';

export const INK = '#ffffff';
export const SOFT = '#aab3ca';
export const GOLD = '#ffd53d';

export function drawFrame(
  surface: Surface,
  state: State,
  look: Look,
  wall: string,
  bar: string,
): void {
  const { field, court, paddles } = state.setup.rules;
  const isOpen = paddles.some(({ edge }) => edge === 'top');
  const right = court.x + court.width;
  fillBox(surface, snapped({ x: 0, y: 0, width: court.x, height: field.height }, look), wall);
  fillBox(
    surface,
    snapped({ x: right, y: 0, width: field.width, height: field.height }, look),
    wall,
  );
  fillBox(
    surface,
    snapped({ x: 0, y: 0, width: field.width, height: court.y }, look),
    isOpen ? bar : wall,
  );
  fillBox(surface, snapped({ x: 0, y: 0, width: field.width, height: court.y - 4 }, look), bar);
}

export function drawLives(
  surface: Surface,
  { lives }: State,
  x: number,
  y: number,
  dx: number,
  dy: number,
  radius: number,
): void {
  for (let life = 0; life < lives; life++)
    fillCircle(surface, x + life * dx, y + life * dy, radius, '#ff7a93');
}

/** Each with a bar for how much of it is left. */
export function drawEffects(
  surface: Surface,
  state: State,
  look: Look,
  x: number,
  y: number,
  dx: number,
  dy: number,
): void {
  const { powerUps } = state.setup.rules;
  state.effects.forEach(({ powerUp, left }, index) => {
    const { lasts } = rowOf(powerUps, powerUp);
    const place = { x: x + index * dx, y: y + index * dy };
    drawIcon(surface, look, iconOf(BONUS_ICONS, powerUp), { ...place, width: 30, height: 16 });
    const share = 'count' in lasts ? Math.min(1, left / lasts.count) : 1;
    fillBox(surface, { x: place.x - 15, y: place.y + 9.5, width: 30 * share, height: 2.5 }, INK);
  });
}
