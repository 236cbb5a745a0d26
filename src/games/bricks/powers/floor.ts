import { layFloor } from '../floor.js';
import { defineMechanism } from '../mechanism.js';
import { place, ticks } from '../rows.js';

/** It lies `depth` behind each paddle's face, and outlasts its effect by `fadeTicks`. */
export const floor = defineMechanism(
  'floor',
  { depth: place, fadeTicks: ticks },
  { afterTick: (state, { power }) => layFloor(state, power.depth, power.fadeTicks) },
);
