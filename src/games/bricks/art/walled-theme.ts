// The walled theme: walls round the court, and the score and lives below the paddle.
import { fillBox, fillCircle, growthOf, snapped, writeText } from '../../../contract/drawing.js';
import type { Look, Surface } from '../../../contract/surface.js';
import type { State } from '../state.js';
import { PIBREAKER_ICONS } from './pibreaker-icons.js';
import type { Theme } from './theme.js';
import { drawNumberFirst } from './titles.js';

const WALL_COLOUR = '#5a6ba8';
const LABEL = { size: 11, colour: '#9aa8d6', align: 'left' } as const;
const FIGURE = { size: 16, colour: '#ffffff', align: 'left' } as const;

export const walled: Theme = {
  ground: '#0e1430',
  icons: PIBREAKER_ICONS,
  drawSurround,
  drawTitle: drawNumberFirst,
};

function drawSurround(surface: Surface, state: State, look: Look): void {
  const { field, court, ball } = state.setup.rules;
  const right = court.x + court.width;
  for (const wall of [
    { x: 0, y: 0, width: field.width, height: court.y },
    { x: 0, y: 0, width: court.x, height: field.height },
    { x: right, y: 0, width: field.width, height: field.height },
  ]) {
    fillBox(surface, snapped(wall, look), WALL_COLOUR);
  }

  const y = field.height - 16;
  const growth = growthOf(look, LABEL.size);
  writeText(surface, look, 'SCORE', court.x + 12, y, { ...LABEL, maxWidth: 44 * growth });
  writeText(surface, look, `${state.score}`, court.x + 12 + 50 * growth, y, FIGURE);
  writeText(surface, look, 'HIGH', right - 12, y, {
    ...LABEL,
    align: 'right',
    maxWidth: 34 * growth,
  });
  writeText(surface, look, `${look.best}`, right - 12 - 40 * growth, y, {
    ...FIGURE,
    align: 'right',
  });
  const { lives } = state.setup.rules;
  for (let life = 0; life < lives; life++) {
    const x = field.width / 2 + (life - (lives - 1) / 2) * 3 * ball.radius;
    fillCircle(surface, x, y, 0.8 * ball.radius, life < state.lives ? '#ff7a93' : '#2a3358');
  }
}
