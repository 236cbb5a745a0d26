// A game's seats, and who plays each.
import * as v from 'valibot';
import type { Playable, Seat } from './game.js';
import { choice, type Option } from './options.js';

export const MOST_SEATS = 4;
export const occupantSchema = v.picklist(['person', 'easy', 'medium', 'hard']);

export type Occupant = v.InferOutput<typeof occupantSchema>;
export type Strength = Exclude<Occupant, 'person'>;

/** A game that declares no seats has those that its channels name. */
export function seatsOf({ game, setup }: Playable): readonly Seat[] {
  const declared = game.seats?.(setup);
  const count =
    declared?.length ?? 1 + Math.max(0, ...game.channels(setup).map(({ seat }) => seat));
  if (!(count >= 1 && count <= MOST_SEATS))
    throw new Error(`a game has 1 to ${MOST_SEATS} seats, and this one has ${count}`);
  return declared ?? Array.from({ length: count }, (_, seat) => ({ name: `Player ${seat + 1}` }));
}

export function seatOption(name: string, label: string): Option {
  const labels = {
    person: 'Person',
    easy: 'Easy computer',
    medium: 'Fair computer',
    hard: 'Hard computer',
  };
  return { ...choice(name, label, 'rules', labels), isMain: true, isRanked: true };
}

export function computerSeats({ seats }: { seats: readonly Occupant[] }): number[] {
  return seats.flatMap((occupant, seat) => (occupant === 'person' ? [] : seat));
}

/** A bot that stands in for a person plays fairly well. */
export function strengthOf(occupant: Occupant): Strength {
  return occupant === 'person' ? 'medium' : occupant;
}
