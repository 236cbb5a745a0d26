import { addBall, readBall, removeBall } from '../../../src/physics/index.js';
import { begin } from '../../catalogue.js';

/** A tennis game in which the test places the ball. */
export async function court(rules: string, options = {}, seed = 1) {
  const game = await begin('tennis', rules, options, seed);
  const { state } = game;
  return Object.assign(game, {
    ball: () => readBall(state.world, state.ball),
    shoot(x: number, y: number, vx: number, vy: number) {
      if (state.ball !== undefined) removeBall(state.world, state.ball);
      state.ball = addBall(state.world, { x, y, vx, vy, radius: state.setup.rules.radius });
      state.phase = 'playing';
      return game;
    },
    /** Each letter is a point: L for the left side, R for the right. */
    award(points: string) {
      const { x, y, width } = state.court;
      for (const side of points)
        game.shoot(side === 'L' ? x + width : x, y + 20, side === 'L' ? 300 : -300, 0).until('out');
      return game;
    },
  });
}
