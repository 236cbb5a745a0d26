import type { Emit } from '../../contract/game.js';
import { removeBody, type Point } from '../../physics/index.js';
import { releaseDrop } from './drops.js';
import { modifier } from './effects.js';
import { rowOf } from './rules.js';
import type { Brick, State } from './state.js';

/** Returns whether the hit did any damage. */
export function hitBrick(state: State, brick: Brick, at: Point, emit: Emit): boolean {
  const { rules } = state.setup;
  const { armour, hitPoints, breakPoints } = rowOf(rules.bricks, brick.brick);
  if (armour > 0) {
    emit('armour', at.x, at.y);
    return false;
  }
  const cell = brick.row * state.columns + brick.column;
  const hitsLeft = brick.hitsLeft - Math.ceil(rules.ball.damage * modifier(state, 'damage'));
  const points = hitPoints * brick.hitsLeft + (hitsLeft > 0 ? 0 : breakPoints);
  state.score += Math.round(points * modifier(state, 'points'));
  if (hitsLeft > 0) {
    state.bricks[cell] = { ...brick, hitsLeft };
    emit('crack', at.x, at.y);
    return true;
  }
  state.bricks[cell] = null;
  state.bricksLeft--;
  removeBody(state.world, brick.body);
  releaseDrop(state, brick);
  emit('break', at.x, at.y);
  return true;
}
