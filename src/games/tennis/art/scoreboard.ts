import { fillBox, fillCircle, writeText } from '../../../contract/drawing.js';
import type { Look, Surface } from '../../../contract/surface.js';
import { scoreText } from '../score.js';
import { isSolo } from '../setup.js';
import type { State } from '../state.js';
import type { Skin } from './skins.js';

export function drawScore(surface: Surface, state: State, look: Look, skin: Skin): void {
  const { rules } = state.setup;
  const x = rules.court.centreX;
  const text = isSolo(rules) ? `${look.best} : ${state.returns}` : scoreText(rules, state.points);
  if (rules.theme === 'table') {
    // A board of its own, clear of the table, with each player's colour at their end.
    fillBox(surface, { x: x - 150, y: 12, width: 300, height: 52 }, '#0b0e17', 12);
    fillBox(surface, { x: x - 136, y: 24, width: 8, height: 28 }, skin.bats[0], 4);
    fillBox(surface, { x: x + 128, y: 24, width: 8, height: 28 }, skin.bats[1], 4);
    writeText(surface, look, text, x, 38, { size: 34, colour: '#ffffff', maxWidth: 230 });
    return;
  }
  // A net, or the wall of a small court, runs behind it.
  const plate = { x: x - 8 - 7 * text.length, y: 10, width: 16 + 14 * text.length, height: 30 };
  fillBox(surface, plate, skin.rim ? `${skin.rim}d0` : '#ffffff', 8);
  if (isSolo(rules)) {
    const caption = { size: 8, colour: skin.rim ? skin.score : '#6a7184', weight: 600 };
    writeText(surface, look, 'BEST', plate.x - 2, 25, { ...caption, align: 'right' });
    writeText(surface, look, 'SCORE', plate.x + plate.width + 2, 25, { ...caption, align: 'left' });
  }
  writeText(surface, look, text, x, 25, {
    size: 22,
    colour: skin.score,
    maxWidth: 14 * text.length,
  });
  if (rules.match.firstTo > 0) return;
  const { balls } = rules.match;
  const played = state.points[0] + state.points[1];
  surface.globalAlpha = 0.45;
  for (let ball = 0; ball < balls - played; ball++) {
    fillCircle(surface, x + 8 * (ball - (balls - played - 1) / 2), 47, 2.2, skin.score);
  }
  surface.globalAlpha = 1;
}
