// What shows for a moment: blasts, lightning, the name of a catch, and a brick being chosen.
import {
  fillBox,
  fillCircle,
  frameBox,
  strokeLines,
  strokeRing,
  writeText,
} from '../../../contract/drawing.js';
import type { Look, Surface } from '../../../contract/surface.js';
import { clamp, lerp } from '../../../contract/vectors.js';
import { FLASH_TICKS, lightningCharge } from '../blasts.js';
import { firstToGo } from '../grid.js';
import { skippingOf } from '../revisions.js';
import type { Flash, State } from '../state.js';
import { nameOfBonus } from './bonus-icons.js';

const LABEL_TICKS = 130;

export function drawOverlays(surface: Surface, state: State, look: Look): void {
  const charge = lightningCharge(state);
  const target = charge > 0.6 && firstToGo(state);
  if (target) {
    surface.globalAlpha = Math.min(1, (charge - 0.6) / 0.4);
    frameBox(surface, target, '#c9f1ff', 2);
  }
  surface.globalAlpha = 1;
  for (const { x, y } of state.fuses) fillCircle(surface, x, y, 7, '#fff1a8');
  for (const flash of state.flashes) drawFlash(surface, state, flash);
  drawCatch(surface, state, look);
  drawChoice(surface, state, look);
}

function drawFlash(surface: Surface, state: State, flash: Flash): void {
  const { court, grid } = state.setup.rules;
  const { x, y } = flash;
  const age = (state.tick - flash.tick) / FLASH_TICKS;
  surface.globalAlpha = 1 - age;
  if (flash.kind === 'blast') {
    const radius = grid.pitchX * lerp(0.7, 1.5, Math.sqrt(age));
    fillCircle(surface, x, y, radius, '#ff8f3c70');
    strokeRing(surface, flash, radius, '#ffe45c', 3);
  } else {
    const bolt = [0, 1, 2, 3, 4, 5, 6].flatMap((at) => [
      x + (at === 6 ? 0 : 14 * Math.sin(at * 2.4 + x)),
      lerp(court.y, y, at / 6),
    ]);
    strokeLines(surface, [bolt], '#7fd6ff80', 7);
    strokeLines(surface, [bolt], '#ffffff', 2.5);
  }
  surface.globalAlpha = 1;
}

function drawCatch(surface: Surface, { lastCatch, tick, setup, phase }: State, look: Look): void {
  if (!lastCatch || tick - lastCatch.tick >= LABEL_TICKS || phase !== 'playing') return;
  const { field, court } = setup.rules;
  const age = (tick - lastCatch.tick) / LABEL_TICKS;
  const x = clamp(lastCatch.x, court.x + 64, court.x + court.width - 64);
  const y = lastCatch.y + Math.sign(field.height / 2 - lastCatch.y) * (24 + 20 * age);
  surface.globalAlpha = Math.min(1, 3 * (1 - age));
  writeText(surface, look, nameOfBonus(lastCatch.powerUp), x, y, { size: 15, colour: '#ffffff' });
  surface.globalAlpha = 1;
}

function drawChoice(
  surface: Surface,
  { picked, isHeldUp, bricks, setup }: State,
  look: Look,
): void {
  const brick = picked === undefined ? undefined : bricks[picked];
  if (!brick && !isHeldUp) return;
  const { field, court } = setup.rules;
  const fine = skippingOf(setup.rules)?.finePercent ?? 0;
  if (brick) frameBox(surface, brick, '#000000', 5);
  if (brick) frameBox(surface, brick, '#ffd53d', 3);
  const strip = { x: court.x, y: field.height - 76, width: court.width, height: 30 };
  fillBox(surface, strip, '#ffd53d');
  const text = brick
    ? `Choose a brick to remove, for ${fine}% of your score`
    : 'Press or tap to go on';
  const style = { size: 16, colour: '#0c0f1a', maxWidth: court.width };
  writeText(surface, look, text, field.width / 2, strip.y + 15, style);
}
