// There is nothing to win here, so the bot plays with the controls as a visitor would.
import { encodeSetting, type Inputs } from '../../contract/channels.js';
import { TICKS_PER_SECOND, type Bot } from '../../contract/game.js';
import { createRandom, randomChoice, randomInteger } from '../../contract/random.js';
import type { State } from './step.js';

const TICKS_PER_WHIM = 3 * TICKS_PER_SECOND;
const TICKS_PER_PRESS = 4;
const BALL_COUNTS = [1, 3, 10, 30];

export function createBot(_seat: number, seed: number): Bot<State> {
  const random = createRandom(seed);
  let ticks = 0;
  let ownBalls: number | undefined;
  let wish = { width: 320, height: 320 };

  function play({ phase, settings }: State): Inputs {
    if (phase === 'serving') return { serve: 1 };
    ownBalls ??= settings.balls;
    ticks++;
    if (ticks % TICKS_PER_WHIM === 0) {
      wish = {
        width: 2 * randomInteger(random, 110, 185),
        height: 2 * randomInteger(random, 110, 185),
      };
      // A number of balls that someone chose is left as it is.
      if (ownBalls === 1) return { balls: encodeSetting(randomChoice(random, BALL_COUNTS)) };
    }
    if (ticks % TICKS_PER_PRESS !== 0) return {};
    const toward = (wanted: number, size: number): number =>
      Math.sign(Math.trunc((wanted - size) / 2)) + 0;
    return {
      widen: toward(wish.width, settings.width),
      heighten: toward(wish.height, settings.height),
    };
  }
  return { play };
}
