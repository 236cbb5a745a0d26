import { fillBox } from '../../../contract/drawing.js';
import { clamp, scaled } from '../../../contract/vectors.js';
import { takeBall } from '../balls.js';
import { defineMechanism } from '../mechanism.js';

/** A ball stays on the paddle until it is launched, or the power ends. */
export const sticky = defineMechanism(
  'sticky',
  {},
  {
    onReturn(state, { power }, { ball, paddle, offset, velocity }) {
      // Another power may have taken it already.
      if (!state.balls.includes(ball)) return;
      takeBall(state, ball);
      // On the very end, a ball that is carried to the wall would be inside it.
      const reach = Math.max(0, 1 - state.setup.rules.ball.radius / (paddle.width / 2));
      state.heldBalls.push({
        seat: state.paddles.indexOf(paddle),
        offset: clamp(offset, -reach, reach),
        velocity: scaled(velocity, 1 / ball.pace),
        heldBy: power.kind,
      });
    },
    appearance: {
      drawOnPaddle: (surface, { rules }, { x, width }) =>
        fillBox(
          surface,
          { x: x + 6, y: rules.face - 2, width: width - 12, height: 4 },
          '#4ecb63',
          2,
        ),
    },
  },
);
