import type { GenericSchema } from 'valibot';
import type { Channel, Inputs } from './channels.js';
import type { AnyEvent, Feel } from './feel.js';
import type { Inspection } from './inspection.js';
import type { Options, OptionValues } from './options.js';
import type { Sounds } from './sounds.js';
import type { Look, Surface } from './surface.js';

export const TICKS_PER_SECOND = 120;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

export interface Size {
  width: number;
  height: number;
}

/** A choice that the game waits for, such as a perk between two rounds. */
export interface Offer {
  title: string;
  /** The `choice` channel that takes the answer. Whoever has its seat is asked. */
  channel: string;
  cards: readonly { label: string; text: string }[];
}

/** All that a scoreboard, a screen reader or a host needs to know of any game. */
export interface Status {
  field: Size;
  /** `playing` while a ball is in play; `ending` while a game that is decided shows its result. */
  phase: 'serving' | 'playing' | 'ending' | 'over';
  /** One for each side. */
  scores: readonly number[];
  lives?: number;
  /** Counted from 1. */
  level?: number;
  /** The seat that is to move or serve. */
  turn?: number;
  /** For the first seat that a person plays, or else for seat 0. */
  outcome?: 'won' | 'lost';
  /** The outcome in words, where "You win!" or "Game over" would not do. */
  verdict?: string;
  /** The name of the side that has won a duel. */
  winner?: string;
  /** How the levels so far have ended. A skip is free, and giving up is not. */
  tally?: { cleared: number; skipped: number; givenUp: number; empty: number };
  /** What a level of a course has earned, from 1 to 3, or 0 for a skip; and why, in words. */
  stars?: number;
  remarks?: readonly string[];
  /** What the game keeps a best of, and how much of it the player has. More is better. */
  feat?: { label: string; value: number };
  offer?: Offer;
  /** The value of each live option. */
  settings?: Readonly<Record<string, number>>;
}

/** A place at the game, which a person or a bot may take. */
export interface Seat {
  name: string;
  /** Names the option that says who plays it. */
  option?: string;
}

/** Something happened at a place in the field. Sounds hang on `kind`; `subject` is for its feel. */
export type Emit<Event extends AnyEvent = AnyEvent> = (...event: Emitted<Event>) => void;

type Emitted<Event extends AnyEvent> = Event extends { subject: infer Subject }
  ? [kind: Event['kind'], x: number, y: number, subject: Subject]
  : [kind: Event['kind'], x: number, y: number, subject?: Event['subject']];

/** Plays one seat through its channels. What it remembers stays outside the state. */
export interface Bot<State> {
  play(state: State): Inputs;
}

export interface CourseRules {
  /** Whether levels are won with up to three stars, and open a few at a time. */
  hasStars: boolean;
}

/** What a player brings to a level. */
export interface Standing {
  score: number;
  lives?: number;
}

export interface Levels<Setup, State> {
  titles(setup: Setup): string[];
  /** What the selector calls a level, counted from 0, while the cursor is on it. */
  caption?(setup: Setup, level: number): string | undefined;
  /** The same set-up, playing only from `first` to `last`, both counted from 0. */
  select(setup: Setup, first: number, last: number): Setup;
  /** With this, a person plays one level at a time, and their progress is kept. */
  course?(setup: Setup): CourseRules | undefined;
  /** The next level's set-up, with what the player brings to it from the one they have won. */
  carry?(setup: Setup, won: State): Setup;
  /** The same set-up, begun with this score and lives: for a saved game that must start again. */
  withStanding?(setup: Setup, standing: Standing): Setup;
}

/**
 * A game is a function of its set-up, its seed and its inputs. Nothing else may reach it: no
 * clock, no device, no `Math.random`. Set-up and state are plain data.
 */
export interface Game<Setup = unknown, State = unknown, Event extends AnyEvent = AnyEvent> {
  /** Without it, a set-up is taken on trust, even a replay's. */
  setupSchema?: GenericSchema<unknown, Setup>;
  /** Its one to four seats. */
  seats?(setup: Setup): readonly Seat[];
  channels(setup: Setup): readonly Channel[];
  start(setup: Setup, seed: number): State;
  /** Moves the state on by one tick, in place. */
  step(state: State, inputs: Inputs, emit: Emit<Event>): void;
  status(state: State): Status;
  /** The numbers behind what a player can see, and the random generator's. They are hashed. */
  fingerprint(state: State): number[];
  /** Draws in field units, `alpha` of the way from the previous tick to this one. */
  draw(surface: Surface, state: State, look: Look, alpha: number): void;
  /** Its picture on 8×8 LEDs: rows from the top, in which bit `x` is column `x`. */
  lights?(state: State): readonly number[];
  sounds?(options: OptionValues): Sounds;
  feel?: Feel<State, Event>;
  /** The events that a replay's scrub bar marks, besides each change of score and lost life. */
  marks?: Partial<Record<Event['kind'], 'point' | 'loss'>>;
  /** The set-up with larger paddles, for a player who asks for that assist. */
  widen?(setup: Setup): Setup;
  /** A state to draw with these scores. Online, it lets play run on while points are uncertain. */
  withScores?(state: State, scores: readonly number[]): State;
  bot?(seat: number, seed: number): Bot<State>;
  /** The seats that its bot plays against a person. */
  computerSeats?(setup: Setup): readonly number[];
  /** Gives the game the collision inspector. It changes nothing. */
  inspect?(state: State): Inspection;
  levels?: Levels<Setup, State>;
  options?: Options<Setup>;
}

/** A game with a set-up that it accepts. */
export interface Playable<State = unknown> {
  game: Game<unknown, State>;
  setup: unknown;
}
