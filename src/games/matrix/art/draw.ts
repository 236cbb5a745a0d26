// An 8×8 LED module on its circuit board.
import {
  fillBox,
  fillCircle,
  strokeRing,
  traceCircle,
  writeText,
} from '../../../contract/drawing.js';
import type { Look, Surface } from '../../../contract/surface.js';
import { litRows } from '../leds.js';
import { FIELD, LED_RADIUS, PANEL, placeOf, SIZE, type State } from '../state.js';

const SILKSCREEN = { size: 13, colour: '#8fc7ab', align: 'left' } as const;
const FIGURE = { size: 20, colour: '#f0fff7', align: 'left' } as const;

/** One colour for each rule set, as if each were built with another module. */
const LIGHTS: Readonly<Record<string, { glow: string; core: string; unlit: string }>> = {
  aimed: { glow: '#ffa51f', core: '#ffedc2', unlit: '#2e2618' },
  wrap: { glow: '#2f9bff', core: '#d2ebff', unlit: '#1b2532' },
  dots: { glow: '#35e85a', core: '#dcffe0', unlit: '#1b2b1f' },
};
const RED = { glow: '#ff3326', core: '#ffd3c4', unlit: '#2f1d1d' };

/** Faint discs, one inside another, add up to a glow on any canvas. */
const HALO = [34, 30, 27, 24, 22, 20, 18, 16];

export function draw(surface: Surface, state: State, look: Look): void {
  const light = LIGHTS[state.setup.name] ?? RED;
  const side = SIZE * PANEL.pitch;
  fillBox(surface, { x: 0, y: 0, ...FIELD }, '#0b3527');
  drawScore(surface, state, look, light.glow);
  fillBox(
    surface,
    { x: PANEL.x - 8, y: PANEL.y - 4, width: side + 16, height: side + 16 },
    '#06201750',
    10,
  );
  fillBox(
    surface,
    { x: PANEL.x - 6, y: PANEL.y - 6, width: side + 12, height: side + 12 },
    '#0c0c0f',
    8,
  );

  const lit: [number, number][] = [];
  surface.fillStyle = light.unlit;
  surface.beginPath();
  litRows(state).forEach((bits, row) => {
    for (let column = 0; column < SIZE; column++) {
      if ((bits >> column) & 1) lit.push(placeOf(column, row));
      else traceCircle(surface, ...placeOf(column, row), LED_RADIUS);
    }
  });
  surface.fill();
  for (const [x, y] of lit) {
    for (const radius of HALO) fillCircle(surface, x, y, radius, `${light.glow}12`);
  }
  for (const [x, y] of lit) {
    fillCircle(surface, x, y, LED_RADIUS, light.glow);
    for (const radius of [11, 9, 7, 5]) fillCircle(surface, x, y, radius, `${light.core}55`);
  }
}

function drawScore(
  surface: Surface,
  { score, lives, setup }: State,
  look: Look,
  colour: string,
): void {
  const y = 34;
  const right = FIELD.width - PANEL.x;
  writeText(surface, look, 'SCORE', PANEL.x, y, { ...SILKSCREEN, maxWidth: 50 });
  writeText(surface, look, `${score}`, PANEL.x + 57, y, FIGURE);
  writeText(surface, look, 'HIGH', right, y, { ...SILKSCREEN, align: 'right', maxWidth: 40 });
  writeText(surface, look, `${look.best}`, right - 47, y, { ...FIGURE, align: 'right' });
  for (let life = 0; life < setup.lives; life++) {
    const x = FIELD.width / 2 + 20 * (life - (setup.lives - 1) / 2);
    if (life < lives) fillCircle(surface, x, y, 5, colour);
    strokeRing(surface, { x, y }, 7, '#c9a64a', 1.5);
  }
}
