// What a blow does to a brick.
import { removeBody, type Point } from '../../physics/index.js';
import { cellOf, centreOf } from './grid.js';
import { releaseDrop } from './drops.js';
import { growRound } from './growth.js';
import { callHooks, type Context, type Hit } from './mechanism.js';
import { rowOf, type BrickKind } from './rows.js';
import type { Brick, State } from './state.js';

/** Armour stops a blow, unless it is one that pierces. */
export function hitOf(state: State, brick: Brick, damage: number): Hit {
  const { armour } = rowOf(state.setup.rules.bricks, brick.brick);
  return { brick, damage: armour > 0 && damage < Infinity ? 0 : damage };
}

/** A ball's blow, as the active powers leave it. */
export function hitByBall(state: State, brick: Brick, pierces: boolean, context: Context): Hit {
  const damage = Math.ceil(state.setup.rules.ball.damage * state.figures.damage);
  const hit = hitOf(state, brick, pierces ? Infinity : damage);
  callHooks('onHit', state, hit, context);
  return hit;
}

export function landHit(
  state: State,
  { brick, damage, onBreak }: Hit,
  at: Point,
  context: Context,
): void {
  const { hitPoints, heals } = rowOf(state.setup.rules.bricks, brick.brick);
  const hitsLeft = brick.hitsLeft - damage;
  if (damage === 0) {
    context.emit('armour', at.x, at.y);
  } else if (hitsLeft <= 0) {
    breakBrick(state, brick, at, context, onBreak);
  } else if (isStanding(state, brick)) {
    const healsAt = heals && state.tick + heals.firstTicks;
    state.bricks[cellOf(state, brick)] = { ...brick, hitsLeft, healsAt };
    if (healsAt) state.nextHealAt = Math.min(state.nextHealAt ?? healsAt, healsAt);
    addPoints(state, hitPoints * brick.hitsLeft);
    context.emit('crack', at.x, at.y, brick);
  }
}

/** A power's hook may have broken a brick that was already marked for a blow. */
function isStanding(state: State, brick: Brick): boolean {
  return state.bricks[cellOf(state, brick)]?.body === brick.body;
}

/** Whatever hits it had left. `instead` takes the place of what its own kind does on breaking. */
export function breakBrick(
  state: State,
  brick: Brick,
  at: Point,
  context: Context,
  instead?: BrickKind['onBreak'],
): void {
  if (!isStanding(state, brick)) return;
  const kind = rowOf(state.setup.rules.bricks, brick.brick);
  addPoints(state, (kind.hitPoints * brick.hitsLeft + kind.breakPoints) * comboFactor(state));
  state.bricks[cellOf(state, brick)] = null;
  state.combo++;
  state.brokeAt = state.playTicks;
  if (kind.armour === 0) state.bricksLeft--;
  if (kind.armour === 0 && !brick.isGrown) state.originalsLeft--;
  removeBody(state.world, brick.body);
  if (brick.drop !== undefined) releaseDrop(state, brick, brick.drop);
  context.emit('break', at.x, at.y, brick);

  const onBreak = instead ?? kind.onBreak;
  const { column, row } = brick;
  if (onBreak?.kind === 'explode')
    state.fuses.push({ column, row, ...centreOf(brick), tick: state.tick + onBreak.ticks });
  if (onBreak?.kind === 'grow' && growRound(state, brick, onBreak.bricks))
    context.emit('grow', at.x, at.y);
  callHooks('onBreak', state, brick, context);
}

/** It rises with the bricks broken since a paddle last met a ball. */
export function comboFactor({ setup, combo }: State): number {
  const rule = setup.rules.combo;
  return rule ? Math.min(rule.most, 1 + Math.floor(combo / rule.bricksPerStep)) : 1;
}

function addPoints(state: State, points: number): void {
  state.score += Math.round(points * state.figures.points);
}
