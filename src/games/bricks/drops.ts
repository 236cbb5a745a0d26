// Power-ups, from the brick that lets one go to the paddle that catches it.
import { TICK_SECONDS } from '../../contract/game.js';
import { catchDrop, mayFall } from './actions.js';
import { centreOf } from './grid.js';
import { callHooks, type Context } from './mechanism.js';
import { isGone, outward, paddleBox } from './paddles.js';
import type { Rules } from './rules.js';
import type { Brick, Drop, Paddle, State } from './state.js';

/** It falls toward the nearest paddle. */
export function releaseDrop(state: State, brick: Brick, powerUp: string): void {
  const { rules } = state.setup;
  if (!mayFall(rules, powerUp)) return;
  const { x, y } = centreOf(brick);
  const nearest = state.paddles.reduce((best, paddle) =>
    Math.abs(paddle.rules.face - y) < Math.abs(best.rules.face - y) ? paddle : best,
  );
  state.drops.push({ powerUp, x, y, vy: -outward(nearest.rules) * rules.drops.speed });
}

export function moveDrops(state: State, context: Context): void {
  if (state.drops.length === 0) return;
  const { rules } = state.setup;
  const caught: [Drop, Paddle][] = [];
  state.drops = state.drops.filter((drop) => {
    drop.y += drop.vy * TICK_SECONDS;
    callHooks('onFall', state, drop, context);
    const isInSight =
      Math.abs(drop.y - rules.field.height / 2) < (rules.field.height + rules.drops.height) / 2;
    if (!isInSight) return false;
    const paddle = state.paddles.find(
      (each) => catches(rules, each, drop) && !isGone(state, each, context.mechanisms),
    );
    if (paddle) caught.push([drop, paddle]);
    return !paddle;
  });
  for (const [drop, paddle] of caught) catchDrop(state, drop, paddle, context.emit);
}

export function fallsToward(drop: Drop, paddle: Paddle): boolean {
  return drop.vy * outward(paddle.rules) < 0;
}

/** All the ground that the paddle crossed this tick counts, however fast it went. */
function catches({ drops }: Rules, paddle: Paddle, drop: Drop): boolean {
  if (Math.abs(drop.y - paddle.rules.face) > drops.height + paddle.rules.thickness) return false;
  const from = paddleBox(paddle, Math.min(paddle.previousX, paddle.x));
  const to = paddleBox(paddle, Math.max(paddle.previousX, paddle.x));
  return (
    drop.y + drops.height / 2 > from.y &&
    drop.y - drops.height / 2 < from.y + from.height &&
    drop.x + drops.width / 2 > from.x &&
    drop.x - drops.width / 2 < to.x + to.width
  );
}
