// The duel again, with a computer to play against, and options.
import * as carom from 'carom';
import * as physics from 'carom/physics';
import * as duel from './3-duel.js';

type State = ReturnType<typeof duel.game.start>;

export const title = 'Brick Duel II';
export const setup: { speed: number; top?: string } = { ...duel.setup, top: 'computer' };

/** A bot has the same channels as a person. It misjudges each return anew, so it can lose. */
function bot(seat: number, seed: number): carom.Bot<State> {
  const random = carom.createRandom(seed);
  let [error, wasLeaving] = [0, false];
  return {
    play({ world, ball }) {
      const { x, vy } = physics.readBall(world, ball);
      const isLeaving = seat === 0 ? vy < 0 : vy > 0;
      if (isLeaving && !wasLeaving) error = carom.randomBetween(random, -45, 45);
      wasLeaving = isLeaving;
      return { [`point${seat}`]: carom.encodePosition(x + error), [`serve${seat}`]: 1 };
    },
  };
}

export const game: carom.Game<typeof setup, State> = {
  ...duel.game,
  bot,
  computerSeats: ({ top }) => (top === 'computer' ? [1] : []),
  options: {
    list: ({ speed }) => [
      carom.choice('top', 'Top', 'rules', { computer: 'Computer', person: 'Person' }),
      { name: 'speed', label: 'Speed', affects: 'rules', initial: speed, values: [200, 260, 400] },
    ],
    apply: (setup, values) => ({ ...setup, ...values }),
  },
};
