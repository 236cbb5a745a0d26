// The strip above the court: score, active power-ups, high score.
import { fillBox, growthOf, snapped, writeText } from '../../../contract/drawing.js';
import type { Look, Surface } from '../../../contract/surface.js';
import { rowOf } from '../rows.js';
import type { State } from '../state.js';
import { drawIcon, iconOf } from './icons.js';
import { PIBREAKER_ICONS } from './pibreaker-icons.js';
import type { Theme } from './theme.js';
import { drawNumberFirst } from './titles.js';

/** The bar is laid out for this height, and scaled to the one it has. */
const DESIGN_HEIGHT = 15;

export const bar: Theme = { icons: PIBREAKER_ICONS, drawSurround, drawTitle: drawNumberFirst };

function drawSurround(surface: Surface, state: State, look: Look): void {
  const { field, court, powerUps } = state.setup.rules;
  const unit = court.y / DESIGN_HEIGHT;
  const middle = 7 * unit;
  fillBox(surface, snapped({ x: 0, y: 0, width: field.width, height: 14 * unit }, look), '#171b28');

  const labelUnit = unit * growthOf(look, 5.5 * unit);
  const label = { size: 5.5 * unit, colour: '#9aa3ba', align: 'left' } as const;
  const figure = { size: 9 * unit, colour: '#ffffff', align: 'left', maxWidth: 34 * unit } as const;
  writeText(surface, look, 'SCORE', 4 * unit, middle, { ...label, maxWidth: 21 * labelUnit });
  writeText(surface, look, `${state.score}`, 7 * unit + 21 * labelUnit, middle, figure);
  const right = field.width - 4 * unit;
  const best = `${look.best}`;
  writeText(surface, look, 'HIGH', right, middle, {
    ...label,
    align: 'right',
    maxWidth: 17 * labelUnit,
  });
  writeText(surface, look, best, right - 3 * unit - 17 * labelUnit, middle, {
    ...figure,
    align: 'right',
  });

  const pitch = 23 * unit;
  state.effects.forEach(({ powerUp, left }, index) => {
    const x = field.width / 2 + (index - (state.effects.length - 1) / 2) * pitch - 3 * unit;
    const icon = iconOf(PIBREAKER_ICONS, powerUp);
    drawIcon(surface, look, icon, { x, y: middle, width: 11 * unit, height: 11 * unit });
    const { kind } = rowOf(powerUps, powerUp).lasts;
    const count = kind === 'untilOneBall' ? state.balls.length : left;
    if (kind === 'ticks') return;
    writeText(surface, look, `${count}`, x + 7 * unit, middle, {
      ...figure,
      size: 7 * unit,
      maxWidth: 9 * unit,
    });
  });
}
