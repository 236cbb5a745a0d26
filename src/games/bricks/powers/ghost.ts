import { defineMechanism } from '../mechanism.js';
import { ticks } from '../rows.js';

/** A paddle that has been still for `ticks` is not there. */
export const ghost = defineMechanism(
  'ghost',
  { ticks },
  { hides: (state, power, { movedAt }) => state.tick - movedAt > power.ticks, needsMovement: true },
);
