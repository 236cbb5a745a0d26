import { defineMechanism } from '../mechanism.js';

export const frozen = defineMechanism(
  'frozen',
  {},
  {
    onMove: (_state, _active, paddle) => void (paddle.x = paddle.previousX),
    appearance: { paddleColour: '#8fe3ff' },
  },
);
