import { defineMechanism } from '../mechanism.js';
import { scattered } from '../steering.js';

/** Balls leave walls and bricks in any direction. */
export const chaos = defineMechanism(
  'chaos',
  {},
  {
    onBounce(state, _active, bounce) {
      bounce.velocity ??= scattered(state, bounce.contact);
    },
  },
);
