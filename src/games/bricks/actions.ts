// What catching a power-up does.
import { randomChoice } from '../../contract/random.js';
import { clamp } from '../../contract/vectors.js';
import { launchBall, serveFrom } from './balls.js';
import { spendEffects, startEffect } from './effects.js';
import type { Emit } from './events.js';
import { rowOf, type Action } from './rows.js';
import type { Rules } from './rules.js';
import type { Drop, Paddle, State } from './state.js';

export function catchDrop(state: State, { powerUp, x, y }: Drop, paddle: Paddle, emit: Emit): void {
  const { rules } = state.setup;
  emit(isDeadly(rules, powerUp) ? 'hurt' : isBad(rules, powerUp) ? 'curse' : 'catch', x, y);
  apply(state, powerUp, paddle);
}

export function isDeadly(rules: Rules, powerUp: string): boolean {
  return does(rules, powerUp, 'loseLife');
}

export function isBad(rules: Rules, powerUp: string): boolean {
  return rowOf(rules.powerUps, powerUp).isBad ?? isDeadly(rules, powerUp);
}

export function mayFall(rules: Rules, powerUp: string): boolean {
  return !(rules.drops.withholdsBad && isBad(rules, powerUp));
}

function does(rules: Rules, powerUp: string, wanted: Action['kind']): boolean {
  return rowOf(rules.powerUps, powerUp).onCatch.some(({ kind }) => kind === wanted);
}

/** One that leads to others does nothing when another has led to it. */
function applyIfPlain(state: State, powerUp: string, paddle: Paddle): void {
  const { rules } = state.setup;
  if (!does(rules, powerUp, 'anyOf') && !does(rules, powerUp, 'gather'))
    apply(state, powerUp, paddle);
}

function apply(state: State, powerUp: string, paddle: Paddle): void {
  state.lastCatch = { powerUp, tick: state.tick, x: paddle.x, y: paddle.rules.face };
  startEffect(state, powerUp);
  for (const action of rowOf(state.setup.rules.powerUps, powerUp).onCatch)
    act(state, action, paddle);
}

function act(state: State, action: Action, paddle: Paddle): void {
  const { rules } = state.setup;
  switch (action.kind) {
    case 'loseLife':
      state.isHurt = true;
      return;
    case 'gainLife':
      if (state.lives < (rules.mostLives ?? rules.lives)) state.lives++;
      return;
    case 'score':
      state.score += action.points;
      return;
    case 'resize': {
      const { least, most } = paddle.rules.widths ?? { least: 1, most: rules.court.width };
      paddle.ownWidth = clamp(paddle.ownWidth + action.by, least, most);
      return;
    }
    case 'addBalls':
      for (const ball of action.balls) launchBall(state, ball, ball);
      return;
    case 'serve':
      return serveFrom(state, paddle);
    case 'anyOf': {
      const allowed = action.powerUps.filter((powerUp) => mayFall(rules, powerUp));
      if (allowed.length > 0) applyIfPlain(state, randomChoice(state.random, allowed), paddle);
      return;
    }
    case 'gather': {
      const good = state.drops.splice(0).filter(({ powerUp }) => !isBad(rules, powerUp));
      for (const { powerUp } of good.flatMap((drop) => [drop, drop]))
        applyIfPlain(state, powerUp, paddle);
      return;
    }
    case 'endEffects':
      return spendEffects(state, 'ticks', Infinity);
    case 'extendEffects':
      return spendEffects(state, 'ticks', -action.ticks);
  }
}
