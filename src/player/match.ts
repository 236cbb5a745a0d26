// One game that people play, recorded as it goes.
import type { Channel, Inputs } from '../contract/channels.js';
import type { Playable } from '../contract/game.js';
import { rebind, type KeyChoices } from '../controls/bindings.js';
import { createControls, type Controls } from '../controls/controls.js';
import { createBots } from '../session/bots.js';
import { createRecorder, readInputsFrom, type Recording } from '../session/recording.js';
import { replayOf, type Replay } from '../session/replay/replay.js';
import { createSession, type GameEvent } from '../session/session.js';
import { createRun, type Run } from './run.js';

const MOST_OF_A_KIND = 12;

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
  /** The events since the last call. Of a crowd's, only the first few of each kind. */
  takeEvents(): GameEvent[];
  useKeys(choices: KeyChoices): void;
  /** Plays the ticks of a game that was left, at once and in silence. */
  catchUp(past: Pick<Recording, 'ticks' | 'tracks'>): void;
  /** Of the state where its recording ends. */
  hash(): string;
  /** The game so far. */
  replay(name: string): Replay;
}

export function channelsForPeople({ game, setup }: Playable): Channel[] {
  const computerSeats = game.computerSeats?.(setup) ?? [];
  return game.channels(setup).filter(({ seat }) => !computerSeats.includes(seat));
}

export function createMatch(playable: Playable, seed: number, takeOver?: TakeOver): Match {
  const { game, setup } = playable;
  const events = new Map<string, GameEvent[]>();
  let channels = channelsForPeople(playable);
  const computer = createBots(playable, seed, game.computerSeats?.(setup) ?? []);
  const session = createSession(playable, seed, noteEvent, takeOver);
  const { field } = session.status();
  let controls = createControls(channels, field);
  const recorder = createRecorder(playable, seed, takeOver);

  function noteEvent(event: GameEvent): void {
    const alike = events.get(event.kind) ?? [];
    if (alike.length < MOST_OF_A_KIND) events.set(event.kind, [...alike, event]);
  }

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
    get controls() {
      return controls;
    },
    get channels() {
      return channels;
    },
    useKeys(choices) {
      channels = rebind(channelsForPeople(playable), choices);
      controls = createControls(channels, field);
    },
    recording: recorder,
    isPractice: takeOver !== undefined,
    takeEvents() {
      const taken = [...events.values()].flat();
      events.clear();
      return taken;
    },
    catchUp(past) {
      const next = readInputsFrom(past, session.tick);
      while (session.tick < past.ticks) step(next());
      events.clear();
    },
    hash: () => recorder.result(session.state).hash,
    replay: (name) => replayOf(name, playable, recorder, session.state),
  };
}
