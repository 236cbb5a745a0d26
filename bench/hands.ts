// Stand-ins for people, for measuring recordings. A bot's own inputs are far too tidy: these follow
// where it would go, as fingers on keys or a hand on a mouse do.
import { AXIS_FULL, encodePosition, type Inputs } from '../dist/contract/channels.js';
import { TICK_SECONDS } from '../dist/contract/game.js';
import { createRandom, randomBetween, randomInteger } from '../dist/contract/random.js';
import { createBot } from '../dist/games/bricks/bot/bot.js';
import type { State } from '../dist/games/bricks/state.js';

export type Hand = (state: State) => Inputs;

/** Returns where the bot would have the paddle, and its inputs. */
function createAim(): (state: State) => { x: number; serve1: number } {
  const bot = createBot(0, 1);
  let x: number | undefined;
  return (state) => {
    const [paddle] = state.paddles;
    x ??= paddle.x;
    const { move1, serve1 } = bot.play({ ...state, paddles: [{ ...paddle, x }] });
    x += (move1 / AXIS_FULL) * paddle.rules.speed * TICK_SECONDS;
    return { x, serve1 };
  };
}

/** Holds or rests for 40 to 170 ms at a time, and fidgets when there is nowhere to go. */
export function createKeyboardHand(): Hand {
  const aim = createAim();
  const random = createRandom(2);
  let move1 = 0;
  let wait = 0;
  return (state) => {
    const { x, serve1 } = aim(state);
    const gap = x - state.paddles[0].x;
    if (--wait <= 0) {
      wait = randomInteger(random, 5, 20);
      const fidget = move1 === 0 && randomInteger(random, 0, 1) === 0 ? Math.sign(gap) : 0;
      move1 = AXIS_FULL * (Math.abs(gap) > 25 ? Math.sign(gap) : fidget);
    }
    return { move1, serve1 };
  };
}

/** Never still: it sways and trembles, and is read once a frame, to the screen's pixel. */
export function createMouseHand(ticksPerFrame: number): Hand {
  const aim = createAim();
  const random = createRandom(3);
  const unitsPerPixel = 0.7;
  let hand = { x: 260, vx: 0 };
  let point1 = 0;
  return (state) => {
    const { x, serve1 } = aim(state);
    const pull = 150 * (x - hand.x) - 14 * hand.vx + randomBetween(random, -9000, 9000);
    hand = { x: hand.x + hand.vx * TICK_SECONDS, vx: hand.vx + pull * TICK_SECONDS };
    if (state.tick % ticksPerFrame === 0)
      point1 = encodePosition(Math.round(hand.x / unitsPerPixel) * unitsPerPixel);
    return { point1, serve1 };
  };
}
