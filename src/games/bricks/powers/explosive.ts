import { defineMechanism } from '../mechanism.js';
import { ticks } from '../rows.js';

/** Any brick that a ball can damage breaks at once, and explodes after `ticks`. */
export const explosive = defineMechanism(
  'explosive',
  { ticks },
  {
    onHit(_state, { power }, hit) {
      if (hit.damage === 0) return;
      hit.damage = Infinity;
      hit.onBreak = { kind: 'explode', ticks: power.ticks };
    },
    blasts: true,
    appearance: { halo: '#ff5c3ca0' },
  },
);
