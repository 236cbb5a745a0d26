import { randomBetween } from '../../../contract/random.js';
import { between } from '../../../contract/schemas.js';
import { defineMechanism } from '../mechanism.js';

/** A blow fails, by this `chance`. */
export const weak = defineMechanism(
  'weak',
  { chance: between(0, 1) },
  {
    onHit(state, { power }, hit) {
      if (hit.damage > 0 && randomBetween(state.random, 0, 1) < power.chance) hit.damage = 0;
    },
    appearance: { isBallHollow: true },
  },
);
