// One game that people play, recorded as it goes.
import type { Channel, Inputs } from '../contract/channels.js';
import type { Playable } from '../contract/game.js';
import { createControls, type Controls } from '../controls/controls.js';
import { createBots } from '../session/bots.js';
import { createRecorder, readInputsFrom, type Recording } from '../session/recording.js';
import type { Replay } from '../session/replay/replay.js';
import { createSession } from '../session/session.js';
import { createRun, type Run } from './run.js';

/** A moment of a replay to play on from. */
export interface TakeOver {
  playable: Playable;
  recording: Recording;
  tick: number;
  /** A copy, which the match will change. */
  state: unknown;
}

export interface Match {
  readonly playable: Playable;
  readonly run: Run;
  readonly controls: Controls;
  /** Those that people play through. */
  readonly channels: readonly Channel[];
  /** It grows as the game goes on. */
  readonly recording: Recording;
  /** A game taken over from a replay never counts as a best. */
  readonly isPractice: boolean;
  /** The kinds of event since the last call, each once, however many balls made it. */
  takeEvents(): string[];
  /** Plays the ticks of a game that was left, at once and in silence. */
  catchUp(past: Pick<Recording, 'ticks' | 'tracks'>): void;
  /** The game so far. */
  replay(name: string): Replay;
}

export function channelsForPeople({ game, setup }: Playable): Channel[] {
  const computerSeats = game.computerSeats?.(setup) ?? [];
  return game.channels(setup).filter(({ seat }) => !computerSeats.includes(seat));
}

export function createMatch(playable: Playable, seed: number, takeOver?: TakeOver): Match {
  const { game, setup } = playable;
  const events = new Set<string>();
  const channels = channelsForPeople(playable);
  const computer = createBots(playable, seed, game.computerSeats?.(setup) ?? []);
  const session = createSession(playable, seed, ({ kind }) => events.add(kind), takeOver);
  const controls = createControls(channels, session.status().field);
  const recorder = createRecorder(playable, seed, takeOver);

  function playTick(timeMs: number): void {
    step({ ...controls.read(timeMs), ...computer.play(session.state) });
  }

  function step(inputs: Inputs): void {
    session.step(inputs);
    recorder.note(inputs, session.state);
  }

  return {
    playable,
    run: createRun(session, playTick),
    controls,
    channels,
    recording: recorder,
    isPractice: takeOver !== undefined,
    takeEvents() {
      const kinds = [...events];
      events.clear();
      return kinds;
    },
    catchUp(past) {
      const next = readInputsFrom(past, 0);
      while (session.tick < past.ticks) step(next());
      events.clear();
    },
    replay(name) {
      const { ticks, tracks, checkpoints } = createRecorder(playable, seed, {
        recording: recorder,
        tick: recorder.ticks,
      });
      return {
        name,
        setup,
        seed,
        ticks,
        tracks,
        checkpoints,
        result: recorder.result(session.state),
      };
    },
  };
}
