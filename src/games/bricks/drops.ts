// Power-ups, from the brick that lets one go to the paddle that catches it.
import { TICK_SECONDS, type Emit } from '../../contract/game.js';
import { launchBall } from './balls.js';
import { startEffect } from './effects.js';
import { outward, paddleBox } from './paddles.js';
import { rowOf, type Action, type Rules } from './rules.js';
import type { Brick, Drop, Paddle, State } from './state.js';

/** It falls toward the nearest paddle. */
export function releaseDrop(state: State, brick: Brick): void {
  if (brick.drop === undefined) return;
  const x = brick.x + brick.width / 2;
  const y = brick.y + brick.height / 2;
  const nearest = state.paddles.reduce((best, paddle) =>
    Math.abs(paddle.rules.face - y) < Math.abs(best.rules.face - y) ? paddle : best,
  );
  const vy = -outward(nearest.rules) * state.setup.rules.drops.speed;
  state.drops.push({ powerUp: brick.drop, x, y, vy });
}

export function moveDrops(state: State, emit: Emit): void {
  if (state.drops.length === 0) return;
  const { rules } = state.setup;
  state.drops = state.drops.filter((drop) => {
    drop.y += drop.vy * TICK_SECONDS;
    const isInSight =
      Math.abs(drop.y - rules.field.height / 2) < (rules.field.height + rules.drops.height) / 2;
    if (!isInSight) return false;
    if (!state.paddles.some((paddle) => catches(rules, paddle, drop))) return true;
    catchDrop(state, drop, emit);
    return false;
  });
}

export function isDeadly(rules: Rules, powerUp: string): boolean {
  return rowOf(rules.powerUps, powerUp).onCatch.some(({ kind }) => kind === 'loseLife');
}

/** All the ground that the paddle crossed this tick counts, however fast it went. */
function catches({ drops }: Rules, paddle: Paddle, drop: Drop): boolean {
  const from = paddleBox(paddle, Math.min(paddle.previousX, paddle.x));
  const to = paddleBox(paddle, Math.max(paddle.previousX, paddle.x));
  return (
    drop.y + drops.height / 2 > from.y &&
    drop.y - drops.height / 2 < from.y + from.height &&
    drop.x + drops.width / 2 > from.x &&
    drop.x - drops.width / 2 < to.x + to.width
  );
}

function catchDrop(state: State, { powerUp, x, y }: Drop, emit: Emit): void {
  const { rules } = state.setup;
  emit(isDeadly(rules, powerUp) ? 'hurt' : 'catch', x, y);
  startEffect(state, powerUp);
  for (const action of rowOf(rules.powerUps, powerUp).onCatch) act(state, action);
}

function act(state: State, action: Action): void {
  switch (action.kind) {
    case 'loseLife':
      state.isHurt = true;
      return;
    case 'addBalls':
      for (const ball of action.balls) launchBall(state, ball, ball);
      return;
  }
}
