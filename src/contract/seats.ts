// Who plays each side of a game for two.
import * as v from 'valibot';
import type { Status } from './game.js';
import { choice, type Option } from './options.js';

const seatSchema = v.picklist(['person', 'easy', 'medium', 'hard']);
export const seatsSchema = v.tuple([seatSchema, seatSchema]);

export type Occupant = v.InferOutput<typeof seatSchema>;
export type Strength = Exclude<Occupant, 'person'>;
export type Side = 0 | 1;
export const SIDES = [0, 1] as const;

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function seatOption(name: string, label: string): Option {
  const labels = {
    person: 'Person',
    easy: 'Easy computer',
    medium: 'Fair computer',
    hard: 'Hard computer',
  };
  return { ...choice(name, label, 'rules', labels), isMain: true, isRanked: true, isSeat: true };
}

export function computerSeats({ seats }: { seats: readonly Occupant[] }): Side[] {
  return SIDES.filter((side) => seats[side] !== 'person');
}

/** A bot that stands in for a person plays fairly well. */
export function strengthOf(seat: Occupant): Strength {
  return seat === 'person' ? 'medium' : seat;
}

export function resultFor(
  seats: readonly Occupant[],
  winner: Side,
  names: readonly [string, string],
): Pick<Status, 'outcome' | 'verdict' | 'winner'> {
  const own = Math.max(0, seats.indexOf('person'));
  const outcome = winner === own ? 'won' : 'lost';
  const isAlone = computerSeats({ seats }).length === 1;
  if (!isAlone) return { outcome, winner: names[winner], verdict: `${names[winner]} wins!` };
  return {
    outcome,
    winner: names[winner],
    verdict: outcome === 'won' ? 'You win!' : 'The computer wins',
  };
}
