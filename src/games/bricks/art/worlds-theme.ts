// The campaign's surroundings: a level's world, under a bar with the score and the clock.
import { clockText } from '../../../contract/clock-text.js';
import { writeText } from '../../../contract/drawing.js';
import type { Look, Surface } from '../../../contract/surface.js';
import { levelOf, parSeconds, secondsPlayed } from '../levels.js';
import { comboFactor } from '../damage.js';
import type { State } from '../state.js';
import { BONUS_ICONS } from './bonus-icons.js';
import { drawEffects, drawFrame, drawLives, GOLD, INK, SOFT } from './frame.js';
import { drawOverlays } from './overlays.js';
import type { Theme } from './theme.js';
import { drawTitleFirst } from './titles.js';
import { drawWorld, worldNamed } from './worlds.js';

export const worlds: Theme = {
  icons: BONUS_ICONS,
  drawSurround,
  drawTitle: drawTitleFirst,
  drawOverlays,
};

function drawSurround(surface: Surface, state: State, look: Look, isDark: boolean): void {
  const { field, court } = state.setup.rules;
  const world = worldNamed(levelOf(state).world);
  if (!isDark && !look.isHighContrast) drawWorld(surface, world, field);
  drawFrame(surface, state, look, world.wall, '#0c0f1a');
  const y = court.y / 2 - 1;
  const [seconds, par] = [secondsPlayed(state), parSeconds(state)];
  const combo = comboFactor(state);
  writeText(surface, look, `${state.score}`, 12, y, { size: 20, colour: INK, align: 'left' });
  if (combo > 1) writeText(surface, look, `×${combo}`, 140, y, { size: 20, colour: GOLD });
  const clock = `${clockText(seconds)} / ${clockText(par)}`;
  const style = {
    size: 15,
    colour: seconds <= par ? INK : SOFT,
    weight: seconds <= par ? 700 : 400,
  };
  writeText(surface, look, clock, field.width / 2, y, style);
  drawLives(surface, state, field.width - 18, y, -19, 0, 6);
  drawEffects(surface, state, look, 30, field.height - 14, 42, 0);
}
