import { TICKS_PER_SECOND, type Playable, type Status } from '../contract/game.js';
import { createBots } from './bots.js';
import { resultOf, type Recorder, type Result } from './recording.js';
import { createSession } from './session.js';

/** Has bots play until the game ends, or for `seconds` of game time. */
export function simulate(
  playable: Playable,
  seed: number,
  seconds: number,
  recorder?: Recorder,
): Result {
  return playOut(playable, seed, seconds, recorder).result;
}

/** The same, with the game's last status. */
export function playOut(
  playable: Playable,
  seed: number,
  seconds: number,
  recorder?: Recorder,
): { result: Result; status: Status } {
  const session = createSession(playable, seed);
  const bots = createBots(playable, seed);
  const lastTick = Math.round(seconds * TICKS_PER_SECOND);
  while (session.tick < lastTick && session.status().phase !== 'over') {
    const inputs = bots.play(session.state);
    session.step(inputs);
    recorder?.note(inputs, session.state);
  }
  return { result: resultOf(playable, session.state, session.tick), status: session.status() };
}
