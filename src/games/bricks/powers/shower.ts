import { releaseDrop } from '../drops.js';
import { defineMechanism } from '../mechanism.js';
import { id } from '../rows.js';

/** A brick with no power-up of its own lets `drop` fall. */
export const shower = defineMechanism(
  'shower',
  { drop: id },
  {
    onBreak(state, { power }, brick) {
      if (brick.drop === undefined) releaseDrop(state, brick, power.drop);
    },
    names: ({ drop }) => [drop],
  },
);
