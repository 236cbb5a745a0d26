// How a game's events should feel. None of it reaches the simulation.
import type { Rectangle } from '../physics/index.js';
import type { Look } from './surface.js';

export interface Reaction {
  /** Pieces fly from the box, or else from the event's place. */
  shards?: { colour: string; count: number; box?: Rectangle };
  /** Each from 0 to 1. */
  shake?: number;
  rumble?: number;
  /** Whether the paddle at this place gives under the blow. */
  squashes?: boolean;
  /** Whether its sound is a step higher than the last such, or starts the scale again. */
  pitch?: 'rises' | 'settles';
  /** Whether the points just won are shown at this place. */
  showsPoints?: boolean;
}

/** A game may narrow this to a union: `{ kind: 'wall' } | { kind: 'break'; subject: Brick }`. */
export interface AnyEvent {
  kind: string;
  subject?: unknown;
}

/** One list of arguments for each member of the union, so that testing `kind` narrows `subject`. */
type Felt<Event extends AnyEvent> = Event extends unknown
  ? [kind: Event['kind'], subject: Event['subject']]
  : never;

export interface Feel<State, Event extends AnyEvent = AnyEvent> {
  /** `subject` is whatever the game emitted with the event. */
  react(...event: Felt<Event>): Reaction | undefined;
  /** The colour of a ball's trail. */
  trail?(state: State, look: Look): string;
  /** While this holds, time slows for a moment. */
  isClimax?(state: State): boolean;
}
