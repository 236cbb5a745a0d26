// The inputs of a game as it is played, and a hash every few seconds.
import type { Inputs } from '../contract/channels.js';
import { TICKS_PER_SECOND, type Playable } from '../contract/game.js';
import { hashState } from './hash.js';

export const CHECKPOINT_TICKS = 5 * TICKS_PER_SECOND;
export const MOST_HOURS = 6;
export const MOST_TICKS = MOST_HOURS * 3600 * TICKS_PER_SECOND;

export interface Result {
  outcome: 'won' | 'lost' | 'unfinished';
  ticks: number;
  score: number;
  hash: string;
}

/** One channel's changes: `values[i]` holds from `ticks[i]` on. Before the first, it is 0. */
export interface Track<Numbers extends ArrayLike<number> = ArrayLike<number>> {
  name: string;
  ticks: Numbers;
  values: Numbers;
}

export interface Recording {
  readonly seed: number;
  readonly ticks: number;
  readonly tracks: readonly Track[];
  /** `checkpoints[i]` is the hash after `(i + 1) × CHECKPOINT_TICKS` ticks. */
  readonly checkpoints: readonly string[];
  /** The tick at which someone took it over from a replay, which makes it practice. */
  readonly practiceFrom?: number;
}

export interface Recorder extends Recording {
  /** Call it after each step, with the inputs that the step had. */
  note(inputs: Inputs, state: unknown): void;
  /** A recording ends at `MOST_TICKS`; this is how the game stood then, or stands now. */
  result(state: unknown): Result;
}

export function resultOf({ game }: Playable, state: unknown, ticks: number): Result {
  const { outcome = 'unfinished', scores } = game.status(state);
  return { outcome, ticks, score: scores[0] ?? 0, hash: hashState(game, state) };
}

/** With `earlier`, it carries on from that tick of that recording, as practice. */
export function createRecorder(
  playable: Playable,
  seed: number,
  earlier?: { recording: Recording; tick: number },
): Recorder {
  let ticks = earlier?.tick ?? 0;
  let finalResult: Result | undefined;
  const checkpoints =
    earlier?.recording.checkpoints.slice(0, Math.floor(ticks / CHECKPOINT_TICKS)) ?? [];
  const tracks = playable.game.channels(playable.setup).map(({ name }): Track<number[]> => {
    const old = earlier?.recording.tracks.find((track) => track.name === name);
    const length = old ? changesBefore(old, ticks) : 0;
    const kept = (numbers?: ArrayLike<number>): number[] =>
      Array.from({ length }, (_, index) => numbers?.[index] ?? 0);
    return { name, ticks: kept(old?.ticks), values: kept(old?.values) };
  });
  return {
    seed,
    tracks,
    checkpoints,
    ...(earlier && { practiceFrom: Math.min(ticks, earlier.recording.practiceFrom ?? ticks) }),
    get ticks() {
      return ticks;
    },
    note(inputs, state) {
      if (ticks >= MOST_TICKS) return;
      for (const track of tracks) {
        const value = inputs[track.name] ?? 0;
        if (value === (track.values.at(-1) ?? 0)) continue;
        // A file could not hold it, so the replay would play differently.
        if (value !== (value | 0))
          throw new RangeError(`${track.name} is ${value}: not a whole input`);
        track.ticks.push(ticks);
        track.values.push(value);
      }
      if (++ticks % CHECKPOINT_TICKS === 0) checkpoints.push(hashState(playable.game, state));
      if (ticks === MOST_TICKS) finalResult = resultOf(playable, state, ticks);
    },
    result: (state) => finalResult ?? resultOf(playable, state, ticks),
  };
}

/** Gives the inputs of `from`, and then of each tick after it. The recording may still be growing. */
export function readInputsFrom({ tracks }: Pick<Recording, 'tracks'>, from: number): () => Inputs {
  const places = tracks.map((track) => changesBefore(track, from));
  const inputs = Object.fromEntries(
    tracks.map(({ name, values }, index) => [name, values[(places[index] ?? 0) - 1] ?? 0]),
  );
  let tick = from;
  return () => {
    tracks.forEach(({ name, ticks, values }, index) => {
      const place = places[index] ?? 0;
      if (ticks[place] !== tick) return;
      inputs[name] = values[place] ?? 0;
      places[index] = place + 1;
    });
    tick++;
    return inputs;
  };
}

function changesBefore({ ticks }: Track, tick: number): number {
  let [low, high] = [0, ticks.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ticks[middle] ?? 0) < tick) low = middle + 1;
    else high = middle;
  }
  return low;
}
