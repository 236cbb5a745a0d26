// For the rules of games that have just two sides. All other code holds a list of seats.
import * as v from 'valibot';
import type { Status } from './game.js';
import { computerSeats, occupantSchema, type Occupant } from './seats.js';

export type Side = 0 | 1;
export const SIDES = [0, 1] as const;
export const seatsSchema = v.tuple([occupantSchema, occupantSchema]);

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function resultFor(
  seats: readonly Occupant[],
  side: Side,
  names: readonly [string, string],
): Pick<Status, 'outcome' | 'verdict' | 'winner'> {
  const winner = names[side];
  const outcome = side === Math.max(0, seats.indexOf('person')) ? 'won' : 'lost';
  const isAlone = computerSeats({ seats }).length === 1;
  const toOne = outcome === 'won' ? 'You win!' : 'The computer wins';
  return { outcome, winner, verdict: isAlone ? toOne : `${winner} wins!` };
}
