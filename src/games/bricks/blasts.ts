// Bricks that go with no ball near them: by an explosion, or by lightning.
import { firstToGo, brickAt, centreOf, hasToGo, placesRound } from './grid.js';
import { breakBrick } from './damage.js';
import type { Context } from './mechanism.js';
import type { Flash, State } from './state.js';

/** How long a flash is kept for drawing. */
export const FLASH_TICKS = 36;

export function burnFuses(state: State, context: Context): void {
  if (state.flashes.length > 0)
    state.flashes = state.flashes.filter(({ tick }) => state.tick - tick < FLASH_TICKS);
  if (state.fuses.length === 0) return;
  const due = state.fuses.filter(({ tick }) => tick <= state.tick);
  state.fuses = state.fuses.filter(({ tick }) => tick > state.tick);
  for (const fuse of due) {
    // Chosen first, so that a blast does not take what its own seeds grow.
    const caught = placesRound(fuse).flatMap(
      ({ column, row }) => brickAt(state, column, row) ?? [],
    );
    flash(state, { kind: 'blast', x: fuse.x, y: fuse.y, tick: state.tick }, context);
    for (const brick of caught) {
      if (hasToGo(state.setup.rules, brick)) breakBrick(state, brick, centreOf(brick), context);
    }
  }
}

/** How far on the wait for the next bolt is, from 0 to 1. The last few bricks wait least. */
export function lightningCharge({ setup, bricksLeft, playTicks, brokeAt }: State): number {
  const rule = setup.rules.lightning;
  if (!rule) return 0;
  return (playTicks - brokeAt) / (bricksLeft <= rule.lastBricks ? rule.lastTicks : rule.ticks);
}

export function strikeLightning(state: State, context: Context): void {
  if (lightningCharge(state) < 1) return;
  const brick = firstToGo(state);
  if (!brick) return;
  flash(state, { kind: 'bolt', ...centreOf(brick), tick: state.tick }, context);
  breakBrick(state, brick, centreOf(brick), context);
}

function flash(state: State, seen: Flash, context: Context): void {
  state.flashes.push(seen);
  context.emit(seen.kind, seen.x, seen.y);
}
