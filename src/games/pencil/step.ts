import type { Inputs } from '../../contract/channels.js';
import { TICK_SECONDS, type Emit } from '../../contract/game.js';
import { createRandom } from '../../contract/random.js';
import { otherSide, SIDES } from '../../contract/sides.js';
import { layOut } from './layout.js';
import { continueMove } from './move.js';
import type { Setup } from './setup.js';
import { pickedShip, shipsLeft, type Move, type State } from './state.js';
import { noteKeys, pickNext, takeInputs } from './turn.js';

/** The oldest strokes are rubbed out, long after the sheet has become unreadable. */
const MOST_STROKES = 300;

export function start(setup: Setup, seed: number): State {
  return {
    setup,
    phase: 'serving',
    ...layOut(createRandom(seed)),
    strokes: [],
    turn: 0,
    picked: 0,
    isArmed: false,
    turnPhase: { kind: 'pick' },
    skips: [false, false],
    skipped: undefined,
    winner: undefined,
    held: { way: 0, ticks: 0, select: false, back: false },
  };
}

export function step(state: State, inputs: Inputs, emit: Emit): void {
  if (state.phase === 'over') return;
  const { turnPhase } = state;
  if (turnPhase.kind === 'move') {
    continueMove(state, turnPhase, TICK_SECONDS, emit);
    if (turnPhase.distanceLeft === 0) endTurn(state, turnPhase, emit);
  } else {
    takeInputs(state, inputs);
    const { x, y } = pickedShip(state);
    if (state.turnPhase.kind === 'move') emit('flick', x, y);
  }
  noteKeys(state, inputs);
}

function endTurn(state: State, { from }: Move, emit: Emit): void {
  const { x, y } = pickedShip(state);
  state.strokes = [
    ...state.strokes.slice(1 - MOST_STROKES),
    { side: state.turn, from, to: { x, y } },
  ];
  state.turnPhase = { kind: 'pick' };
  const loser = SIDES.find((side) => shipsLeft(state, side) === 0);
  if (loser !== undefined) {
    state.winner = otherSide(loser);
    state.phase = 'over';
    emit('won', x, y);
    return;
  }
  state.isArmed = false;
  state.skipped = undefined;
  state.turn = otherSide(state.turn);
  while (state.skips[state.turn]) {
    state.skips[state.turn] = false;
    state.skipped = state.turn;
    state.turn = otherSide(state.turn);
  }
  pickNext(state, 1);
}
