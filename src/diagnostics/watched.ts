// The library's ways to run a game, each with a watch for its author's mistakes.
import type { Game, Playable } from '../contract/game.js';
import * as verifier from '../session/replay/verifier.js';
import * as sessions from '../session/session.js';
import * as simulation from '../session/simulate.js';
import { watchForMistakes } from './mistakes.js';

// Every JavaScript host has this, but the language's own types do not.
declare const console: { warn(message: string): void };

/** Watching costs more than a small game's step, and a program may play millions of those. */
const MOST_STEPS_IN_BULK = 20_000;

const inBulk = new WeakMap<object, Game>();

/** Warnings go to the console, where an author looks and a player does not. */
export function watched(game: Game, name = 'Carom', mostSteps?: number): Game {
  return watchForMistakes(game, name, (text) => console.warn(text), mostSteps);
}

function watchedAtFirst<State>({ game, setup }: Playable<State>): Playable<State> {
  if (!inBulk.has(game)) inBulk.set(game, watched(game, undefined, MOST_STEPS_IN_BULK));
  return { game: inBulk.get(game) as Game<unknown, State>, setup };
}

export const createSession: typeof sessions.createSession = (playable, ...rest) =>
  Object.assign(sessions.createSession(watchedAtFirst(playable), ...rest), { game: playable.game });

export const simulate: typeof simulation.simulate = (playable, ...rest) =>
  simulation.simulate(watchedAtFirst(playable), ...rest);

export const findDifference: typeof verifier.findDifference = (game, replay) =>
  verifier.findDifference(watched(game), replay);
