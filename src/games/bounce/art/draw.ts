import { fillBox, frameBox, snapped, traceCircle, writeText } from '../../../contract/drawing.js';
import type { Look, Surface } from '../../../contract/surface.js';
import { readBallBetween } from '../../../physics/index.js';
import { boxOf, radiusOf } from '../box.js';
import { FIELD } from '../setup.js';
import type { State } from '../step.js';

const INKS = ['#14161f', '#1f6feb', '#0a9a3c', '#f08c00', '#9b4dff', '#00a3a3'];
/** More rings than this are mere specks, and a square speck is far quicker to draw. */
const MOST_RINGS = 2000;

export function draw(surface: Surface, state: State, look: Look, alpha: number): void {
  const { settings, shape, world } = state;
  const box = boxOf(settings);
  fillBox(surface, { x: 0, y: 0, ...FIELD }, '#ffffff');
  const count = `${state.bounces} ${state.bounces === 1 ? 'bounce' : 'bounces'}`;
  writeText(surface, look, count, FIELD.width / 2, box.y < 28 ? box.y + 16 : box.y - 17, {
    size: 14,
    colour: '#6a7184',
    weight: 600,
  });

  const radius = radiusOf(shape, settings.balls);
  const isRing = shape === 'ring' && settings.balls <= MOST_RINGS;
  surface.lineWidth = Math.min(radius, 2);
  INKS.forEach((ink, first) => {
    surface.fillStyle = surface.strokeStyle = ink;
    for (let ball = first; ball < settings.balls; ball += INKS.length) {
      const { x, y } = readBallBetween(world, ball, alpha);
      if (isRing) {
        surface.beginPath();
        traceCircle(surface, x, y, radius - surface.lineWidth / 2);
        surface.stroke();
      } else {
        surface.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
      }
    }
  });
  frameBox(surface, snapped(box, look), '#e5202e', snapped({ ...box, width: 3 }, look).width);
}
