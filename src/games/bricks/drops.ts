// Power-ups, from the brick that lets one go to the paddle that catches it.
import { TICK_SECONDS } from '../../contract/game.js';
import { clamp } from '../../contract/vectors.js';
import { catchDrop, mayFall } from './actions.js';
import { centreOf } from './board.js';
import { powerOf } from './effects.js';
import type { Emit } from './events.js';
import { isGone, outward, paddleBox } from './paddles.js';
import { rowOf } from './rows.js';
import type { Rules } from './rules.js';
import type { Brick, Drop, Paddle, State } from './state.js';

/** It falls toward the nearest paddle. */
export function releaseDrop(state: State, brick: Brick): void {
  const { rules } = state.setup;
  const powerUp = brick.drop ?? powerOf(state, 'shower')?.drop;
  if (powerUp === undefined || !mayFall(rules, powerUp)) return;
  const { x, y } = centreOf(brick);
  const nearest = state.paddles.reduce((best, paddle) =>
    Math.abs(paddle.rules.face - y) < Math.abs(best.rules.face - y) ? paddle : best,
  );
  state.drops.push({ powerUp, x, y, vy: -outward(nearest.rules) * rules.drops.speed });
}

export function moveDrops(state: State, emit: Emit): void {
  if (state.drops.length === 0) return;
  const { rules } = state.setup;
  const caught: [Drop, Paddle][] = [];
  state.drops = state.drops.filter((drop) => {
    drop.y += drop.vy * TICK_SECONDS;
    pull(state, drop);
    const isInSight =
      Math.abs(drop.y - rules.field.height / 2) < (rules.field.height + rules.drops.height) / 2;
    if (!isInSight) return false;
    const paddle = state.paddles.find((each) => catches(rules, each, drop) && !isGone(state, each));
    if (paddle) caught.push([drop, paddle]);
    return !paddle;
  });
  for (const [drop, paddle] of caught) catchDrop(state, drop, paddle, emit);
}

export function fallsToward(drop: Drop, paddle: Paddle): boolean {
  return drop.vy * outward(paddle.rules) < 0;
}

function pull(state: State, drop: Drop): void {
  const magnet = powerOf(state, 'magnet');
  if (!magnet) return;
  const { isBad = false, resistsMagnets } = rowOf(state.setup.rules.powerUps, drop.powerUp);
  const paddle = state.paddles.find((each) => fallsToward(drop, each));
  if (!paddle || resistsMagnets || isBad !== magnet.pullsBad) return;
  const stride = magnet.speed * TICK_SECONDS;
  drop.x = clamp(paddle.x, drop.x - stride, drop.x + stride);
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
