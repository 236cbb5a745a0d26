import type { Inputs } from '../../contract/channels.js';
import { TICK_SECONDS, type Emit } from '../../contract/game.js';
import { createRandom } from '../../contract/random.js';
import { otherSide } from '../../contract/sides.js';
import { advance, createWorld, placeWalls, readBall, removeBall } from '../../physics/index.js';
import { addBat, moveBats } from './bats.js';
import { handleContact } from './contacts.js';
import { courtOf, resizeCourt, setCourtForComputer } from './court.js';
import { winnerOf } from './score.js';
import { serveWhenDue } from './serve.js';
import { isSolo, type Setup } from './setup.js';
import type { State } from './state.js';

export function start(setup: Setup, seed: number): State {
  const { rules } = setup;
  const world = createWorld({ ...rules.field, open: ['left', 'right'] });
  const court = courtOf(rules, rules.court.size, 0);
  placeWalls(world, court);
  const state: State = {
    setup,
    random: createRandom(seed),
    world,
    phase: 'serving',
    size: rules.court.size,
    court,
    bats: [addBat(world, rules, court, 0), addBat(world, rules, court, 1)],
    ball: undefined,
    server: 0,
    waited: 0,
    points: [0, 0],
    returns: 0,
    rally: 0,
    longestRally: 0,
  };
  setCourtForComputer(state);
  return state;
}

export function step(state: State, inputs: Inputs, emit: Emit): void {
  if (state.phase === 'over') return;
  resizeCourt(state, inputs);
  moveBats(state, inputs);
  advance(state.world, TICK_SECONDS, (contact) => handleContact(state, contact, emit));
  serveWhenDue(state, inputs, emit);
  settlePoint(state, emit);
}

function settlePoint(state: State, emit: Emit): void {
  if (state.ball === undefined) return;
  const { rules } = state.setup;
  const { x, y, vx } = readBall(state.world, state.ball);
  const along = (x - rules.court.centreX) * Math.sign(vx);
  if (along < state.court.width / 2 + rules.radius) return;

  const scorer = vx > 0 ? 0 : 1;
  removeBall(state.world, state.ball);
  state.ball = undefined;
  state.points[scorer]++;
  emit('out', x, y);
  if (winnerOf(rules, state.points) !== undefined) {
    state.phase = 'over';
    emit('match', x, y);
    return;
  }
  // A serve from the centre goes toward the loser, so it is the scorer's.
  const loserServes = rules.serve.kind === 'fromBat';
  state.server = isSolo(rules) ? 0 : loserServes ? otherSide(scorer) : scorer;
  state.phase = 'serving';
  state.rally = state.waited = 0;
  setCourtForComputer(state);
}
