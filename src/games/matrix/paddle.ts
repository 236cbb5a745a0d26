import { readAxis, readEncoder, readPosition, type Inputs } from '../../contract/channels.js';
import { clamp } from '../../contract/vectors.js';
import { LAST, PANEL, SIZE, type State } from './state.js';

/** A held key steps at once, again after the first of these, and then at each of the second. */
const REPEAT_TICKS = { first: 18, then: 8 };

export function movePaddle(state: State, inputs: Inputs): void {
  const stepped = state.paddle + keySteps(state, inputs) + readEncoder(inputs, 'turn');
  const knob = readPosition(inputs, 'knob');
  const wanted = knob === undefined ? stepped : Math.floor((knob - PANEL.x) / PANEL.pitch);
  const paddle = state.setup.control === 'encoder' ? wrapped(stepped) : clamp(wanted, 1, LAST - 1);
  if (paddle !== state.paddle) state.idleReturns = 0;
  state.paddle = paddle;
}

/** −1, 0 or 1 for the paddle's left, middle or right cell; `undefined` for a column it misses. */
export function cellOfPaddle({ paddle }: State, column: number): number | undefined {
  const cell = wrapped(column - paddle + 1) - 1;
  return cell <= 1 ? cell : undefined;
}

export function wrapped(column: number): number {
  return ((column % SIZE) + SIZE) % SIZE;
}

function keySteps(state: State, inputs: Inputs): number {
  const way = Math.round(readAxis(inputs, 'move')) + 0;
  state.heldTicks = way === state.heldWay ? state.heldTicks + 1 : 0;
  state.heldWay = way;
  const repeating = state.heldTicks - REPEAT_TICKS.first;
  return state.heldTicks === 0 || (repeating >= 0 && repeating % REPEAT_TICKS.then === 0) ? way : 0;
}
