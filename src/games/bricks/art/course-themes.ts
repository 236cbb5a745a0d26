// The two themes for rules with a course: the campaign's worlds, and LBreakout's frame.
import { clockText } from '../../../contract/clock-text.js';
import { fillBox, fillCircle, snapped, writeText } from '../../../contract/drawing.js';
import type { Look, Surface } from '../../../contract/surface.js';
import { levelOf, parSeconds, secondsPlayed } from '../course.js';
import { comboFactor } from '../damage.js';
import { powerOf } from '../effects.js';
import { rowOf } from '../rows.js';
import type { State } from '../state.js';
import { mayWarp } from '../ways-out.js';
import { COURSE_ICONS } from './course-icons.js';
import { drawIcon, iconOf } from './icons.js';
import { drawWorld, worldNamed } from './worlds.js';

const INK = '#ffffff';
const SOFT = '#aab3ca';
const GOLD = '#ffd53d';

export function drawWorlds(surface: Surface, state: State, look: Look): void {
  const { field, court } = state.setup.rules;
  const world = worldNamed(levelOf(state).world);
  if (!powerOf(state, 'dark') && !look.isStark) drawWorld(surface, world, field);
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

export function drawFramed(surface: Surface, state: State, look: Look): void {
  const { field, court } = state.setup.rules;
  if (!powerOf(state, 'dark') && !look.isStark) fillBox(surface, court, '#141a30');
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

function drawFrame(surface: Surface, state: State, look: Look, wall: string, bar: string): void {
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

function drawLives(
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
function drawEffects(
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
    drawIcon(surface, look, iconOf(COURSE_ICONS, powerUp), { ...place, width: 30, height: 16 });
    const share = 'count' in lasts ? Math.min(1, left / lasts.count) : 1;
    fillBox(surface, { x: place.x - 15, y: place.y + 9.5, width: 30 * share, height: 2.5 }, INK);
  });
}
