import { wholeBetween } from '../../../contract/schemas.js';
import { defineMechanism } from '../mechanism.js';

export const pierce = defineMechanism(
  'pierce',
  { armour: wholeBetween(0, 2) },
  { pierces: ({ armour }) => armour, appearance: { halo: '#45d6ffa0' } },
);
