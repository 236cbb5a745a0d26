import type { Seat } from '../../contract/game.js';
import type { Setup } from './setup.js';

export const CO_OP_SEATS = [
  { name: 'Bottom', option: 'bottom' },
  { name: 'Top', option: 'top' },
];

export function seatsOf({ rules }: Setup): readonly Seat[] {
  return rules.paddles.length > 1 ? CO_OP_SEATS : [{ name: 'Player' }];
}
