// A hand on the knob: it waits to see which way the ball comes down, and now and then misjudges.
import { encodePosition, type Inputs } from '../../contract/channels.js';
import type { Bot } from '../../contract/game.js';
import { createRandom, randomBetween, randomInteger, randomSign } from '../../contract/random.js';
import { slide } from './ball.js';
import { wrapped } from './paddle.js';
import { LAST, placeOf, SIZE, type State } from './state.js';

const REACTION_TICKS = 22;
const TICKS_PER_CELL = 8;
const SLIP_CHANCE = 0.06;
const SERVE_AFTER_TICKS = 60;

export function createBot(_seat: number, seed: number): Bot<State> {
  const random = createRandom(seed);
  let ticks = 0;
  let fallingTicks = 0;
  let target: number | undefined;

  function play(state: State): Inputs {
    ticks++;
    if (state.phase !== 'playing')
      return { serve: state.phase === 'serving' && ticks > SERVE_AFTER_TICKS ? ticks % 2 : 0 };
    fallingTicks = state.ball.dy > 0 && state.ball.y >= 0 ? fallingTicks + 1 : 0;
    if (fallingTicks === REACTION_TICKS) {
      const slips = randomBetween(random, 0, 1) < SLIP_CHANCE;
      target = landingOf(state) + (slips ? 2 * randomSign(random) : randomInteger(random, -1, 1));
    }
    if (target === undefined || ticks % TICKS_PER_CELL !== 0) return {};
    if (state.setup.control === 'encoder') {
      return { turn: Math.sign(wrapped(target - state.paddle + SIZE / 2) - SIZE / 2) };
    }
    const [x] = placeOf(state.paddle + Math.sign(target - state.paddle), LAST);
    return { knob: encodePosition(x) };
  }
  return { play };
}

function landingOf(state: State): number {
  const ball = { ...state.ball };
  while (ball.y < LAST) slide(ball);
  return ball.x;
}
