// One level of the brick game, played out by bots and watched.
import { TICKS_PER_SECOND } from '../dist/contract/game.js';
import { endingOf } from '../dist/games/bricks/endings.js';
import { readBall } from '../dist/physics/index.js';
import { createBots } from '../dist/session/bots.js';
import { selectLevels } from '../dist/session/configure.js';

const MOST_SECONDS = 3600;
/** Longer than this with no return, serve or damage, a ball is stuck. */
const STALL_SECONDS = 30;
const SIGNS_OF_LIFE = new Set(['paddle', 'serve', 'crack', 'break', 'life-lost']);

/** Throws if a ball goes through a wall or stalls. `changes` go into the set-up. */
export function playLevel(whole, level: number, seed: number, changes = {}) {
  const { game, setup: chosen } = selectLevels(whole, level, level);
  const setup = { ...chosen, ...changes };
  const { court, ball } = setup.rules;
  const state = game.start(setup, seed);
  const bots = createBots({ game, setup }, seed);
  const hasCeiling = setup.rules.paddles.length === 1;
  const slack = ball.radius - 1e-6;
  let aliveAt = 0;
  const emit = (kind: string): void => void (SIGNS_OF_LIFE.has(kind) && (aliveAt = state.tick));
  while (state.phase !== 'over') {
    game.step(state, bots.play(state), emit);
    for (const { id } of state.balls) {
      const { x, y } = readBall(state.world, id);
      const isIn = x >= court.x + slack && x <= court.x + court.width - slack;
      if (!isIn || (hasCeiling && !(y >= court.y + slack)))
        throw new Error('a ball went through a wall');
    }
    if (state.tick - aliveAt > STALL_SECONDS * TICKS_PER_SECOND)
      throw new Error('the ball stalled');
    if (state.tick > MOST_SECONDS * TICKS_PER_SECOND) throw new Error('it took over an hour');
  }
  return {
    ending: state.outcome === 'lost' ? 'lost' : endingOf(state),
    seconds: state.playTicks / TICKS_PER_SECOND,
    livesLost: state.livesLost as number,
  };
}
