// What a blow does to a brick.
import { randomBetween } from '../../contract/random.js';
import { removeBody, type Point } from '../../physics/index.js';
import { cellOf, centreOf } from './board.js';
import { releaseDrop } from './drops.js';
import { modifier, powerOf } from './effects.js';
import type { Emit } from './events.js';
import { growRound } from './growth.js';
import { rowOf, type BrickKind } from './rows.js';
import type { Brick, State } from './state.js';

/** A ball's blow, which power-ups change. Returns whether it is a brick that a ball can damage. */
export function hitByBall(state: State, brick: Brick, at: Point, emit: Emit): boolean {
  const { rules } = state.setup;
  if (rowOf(rules.bricks, brick.brick).armour > 0) return hitBrick(state, brick, 0, at, emit);
  const explosive = powerOf(state, 'explosive');
  const weak = powerOf(state, 'weak');
  if (explosive) breakBrick(state, brick, at, emit, { kind: 'explode', ticks: explosive.ticks });
  else if (weak && randomBetween(state.random, 0, 1) < weak.chance) emit('armour', at.x, at.y);
  else hitBrick(state, brick, Math.ceil(rules.ball.damage * modifier(state, 'damage')), at, emit);
  return true;
}

/** Returns whether the blow did any damage. */
export function hitBrick(
  state: State,
  brick: Brick,
  damage: number,
  at: Point,
  emit: Emit,
): boolean {
  const { armour, hitPoints, heals } = rowOf(state.setup.rules.bricks, brick.brick);
  const hitsLeft = brick.hitsLeft - damage;
  if (armour > 0) {
    emit('armour', at.x, at.y);
  } else if (hitsLeft > 0) {
    const healsAt = heals && state.tick + heals.firstTicks;
    state.bricks[cellOf(state, brick)] = { ...brick, hitsLeft, healsAt };
    if (healsAt) state.nextHealAt = Math.min(state.nextHealAt ?? healsAt, healsAt);
    addPoints(state, hitPoints * brick.hitsLeft);
    emit('crack', at.x, at.y, brick);
  } else {
    breakBrick(state, brick, at, emit);
  }
  return armour === 0;
}

/** Whatever hits it had left. `instead` takes the place of what its own kind does on breaking. */
export function breakBrick(
  state: State,
  brick: Brick,
  at: Point,
  emit: Emit,
  instead?: BrickKind['onBreak'],
): void {
  const kind = rowOf(state.setup.rules.bricks, brick.brick);
  addPoints(state, (kind.hitPoints * brick.hitsLeft + kind.breakPoints) * comboFactor(state));
  state.bricks[cellOf(state, brick)] = null;
  state.combo++;
  state.brokeAt = state.playTicks;
  if (kind.armour === 0) state.bricksLeft--;
  if (kind.armour === 0 && !brick.isGrown) state.originalsLeft--;
  removeBody(state.world, brick.body);
  releaseDrop(state, brick);
  emit('break', at.x, at.y, brick);

  const onBreak = instead ?? kind.onBreak;
  const { column, row } = brick;
  if (onBreak?.kind === 'explode')
    state.fuses.push({ column, row, ...centreOf(brick), tick: state.tick + onBreak.ticks });
  if (onBreak?.kind === 'grow' && growRound(state, brick, onBreak.bricks)) emit('grow', at.x, at.y);
}

/** It rises with the bricks broken since a paddle last met a ball. */
export function comboFactor({ setup, combo }: State): number {
  const rule = setup.rules.combo;
  return rule ? Math.min(rule.most, 1 + Math.floor(combo / rule.bricksPerStep)) : 1;
}

function addPoints(state: State, points: number): void {
  state.score += Math.round(points * modifier(state, 'points'));
}
