// Ways out of a level that cannot be finished: skipping it, or taking one brick away.
import { isHeld, readAxis, readPosition, type Inputs } from '../../contract/channels.js';
import { centreOf } from './grid.js';
import { channelNames, WAYS_OUT } from './channels.js';
import { breakBrick } from './damage.js';
import type { Context } from './mechanism.js';
import { skippingOf } from './revisions.js';
import type { State } from './state.js';

/** A held key moves the choice on after the first of these ticks, and then at each of the second. */
const REPEAT = { first: 36, then: 4 };

/** Whether so few of the level's own bricks are left that a skip is free. */
export function mayWarp({ setup, originals, originalsLeft }: State): boolean {
  const skipping = skippingOf(setup.rules);
  if (!skipping) return false;
  return originalsLeft < Math.floor((originals * (100 - skipping.warpPercent)) / 100);
}

export function fineOf(state: State): string[] | undefined {
  const skipping = skippingOf(state.setup.rules);
  if (!skipping || state.phase === 'over') return undefined;
  return [
    mayWarp(state) ? 'A skip is free now.' : `A skip costs ${skipping.finePercent}% of the score.`,
  ];
}

/** Returns whether the game stands still, while the player chooses a brick and gets ready again. */
export function takeWaysOut(state: State, context: Context): boolean {
  const skipping = skippingOf(state.setup.rules);
  if (!skipping) return false;
  const { held } = state;
  const { inputs } = context;
  const { move, serve } = channelNames(0);
  const way = Math.sign(readAxis(inputs, move));
  state.held = {
    skip: isHeld(inputs, WAYS_OUT.skip),
    remove: isHeld(inputs, WAYS_OUT.remove),
    serve: isHeld(inputs, serve),
    way,
    ticks: way === held.way ? held.ticks + 1 : 0,
  };
  const fine = (): void =>
    void (state.score -= Math.round((state.score * skipping.finePercent) / 100));

  if (state.held.skip && !held.skip) {
    state.exit = mayWarp(state) ? 'warped' : 'skipped';
    state.picked = undefined;
    if (state.exit === 'skipped') fine();
  } else if (state.held.remove && !held.remove) {
    state.picked = state.picked === undefined ? nextBrick(state, 0, -1) : undefined;
  } else if (state.picked !== undefined) {
    moveChoice(state, state.picked, inputs);
    const brick = state.bricks[state.picked];
    if (brick && state.held.serve && !held.serve) {
      const { score, originalsLeft } = state;
      breakBrick(state, brick, centreOf(brick), context);
      state.removed += originalsLeft - state.originalsLeft;
      state.score = score;
      fine();
      state.picked = undefined;
    }
    state.isHeldUp =
      state.picked === undefined && state.phase === 'playing' && state.bricksLeft > 0;
  } else if (state.isHeldUp) {
    state.isHeldUp = !state.held.serve || held.serve;
  } else {
    return false;
  }
  // The press that ends any of these must not serve as well.
  for (const paddle of state.paddles) paddle.wasServeHeld = true;
  return state.exit === undefined && (state.picked !== undefined || state.isHeldUp);
}

function moveChoice(state: State, picked: number, inputs: Inputs): void {
  const { way, ticks } = state.held;
  const repeats = ticks >= REPEAT.first && ticks % REPEAT.then === 0;
  if (way !== 0 && (ticks === 0 || repeats)) state.picked = nextBrick(state, picked, way);
  const [x, y] = [readPosition(inputs, WAYS_OUT.x), readPosition(inputs, WAYS_OUT.y)];
  if (x === undefined || y === undefined) return;
  const pressed = state.bricks.findIndex(
    (box) => box && x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height,
  );
  // A press on no brick is a change of mind.
  state.picked = pressed < 0 ? undefined : pressed;
}

function nextBrick({ bricks }: State, from: number, way: number): number | undefined {
  for (let steps = 1; steps <= bricks.length; steps++) {
    const cell = (from + way * steps + bricks.length) % bricks.length;
    if (bricks[cell]) return cell;
  }
  return undefined;
}
