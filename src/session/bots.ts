import type { Inputs } from '../contract/channels.js';
import type { Bot, Playable } from '../contract/game.js';

/** Keeps each bot's random numbers apart from the game's, and from each other's. */
const SEED_STRIDE = 0x9e3779b9;

/** One bot that plays all of `seats`: by default, every seat. */
export function createBots<State>(
  { game, setup }: Playable<State>,
  seed: number,
  seats: readonly number[] = game.channels(setup).map(({ seat }) => seat),
): Bot<State> {
  const bots = [...new Set(seats)].flatMap(
    (seat) => game.bot?.(seat, (seed + (seat + 1) * SEED_STRIDE) | 0) ?? [],
  );
  return {
    play(state) {
      if (bots.length === 1 && bots[0]) return bots[0].play(state);
      const inputs: Inputs = {};
      for (const bot of bots) Object.assign(inputs, bot.play(state));
      return inputs;
    },
  };
}
