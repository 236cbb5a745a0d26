// The frame round LBreakout's levels.
import { fillBox, writeText } from '../../../contract/drawing.js';
import type { Look, Surface } from '../../../contract/surface.js';
import { levelOf } from '../levels.js';
import type { State } from '../state.js';
import { mayWarp } from '../ways-out.js';
import { BONUS_ICONS } from './bonus-icons.js';
import { drawEffects, drawFrame, drawLives, GOLD, INK, SOFT } from './frame.js';
import { drawOverlays } from './overlays.js';
import type { Theme } from './theme.js';
import { drawTitleFirst } from './titles.js';

/** LBreakout's levels are pictures, made to keep their bonuses secret. */
export const framed: Theme = {
  icons: BONUS_ICONS,
  hidesDrops: true,
  drawSurround,
  drawTitle: drawTitleFirst,
  drawOverlays,
};

function drawSurround(surface: Surface, state: State, look: Look, isDark: boolean): void {
  const { field, court } = state.setup.rules;
  if (!isDark && !look.isHighContrast) fillBox(surface, court, '#141a30');
  drawFrame(surface, state, look, '#2a3252', '#2a3252');
  const y = court.y / 2;
  const text = { size: 13, colour: INK, align: 'left' } as const;
  writeText(surface, look, `${state.score}`, court.x, y, text);
  writeText(surface, look, `HIGH ${look.best}`, court.x + court.width, y, {
    ...text,
    colour: SOFT,
    align: 'right',
  });
  const isFree = mayWarp(state);
  const middle = { size: 12, colour: isFree ? GOLD : SOFT, maxWidth: 300 };
  writeText(
    surface,
    look,
    isFree ? 'You may skip this level, free' : levelOf(state).title,
    field.width / 2,
    y,
    middle,
  );
  drawLives(surface, state, court.x / 2, field.height - 20, 0, -20, 6);
  drawEffects(surface, state, look, field.width - court.x / 2, court.y + 14, 0, 28);
}
