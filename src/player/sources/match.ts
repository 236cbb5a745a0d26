// One game that people play on this device, recorded as it goes.
import type { Channel, Inputs } from '../../contract/channels.js';
import type { Playable } from '../../contract/game.js';
import type { KeyChoices } from '../../input/bindings.js';
import { createControls, type Controls } from '../../input/controls.js';
import { createBots } from '../../session/bots.js';
import { createClock, timesOfTicks } from '../../session/clock.js';
import { createRecorder, readInputsFrom, type Recording } from '../../session/recording.js';
import { replayOf, type Replay } from '../../session/replay/replay.js';
import { createSession } from '../../session/session.js';
import { createEventQueue } from './event-queue.js';
import type { TickSource } from './tick-source.js';

/** A moment of a replay to play on from. */
export interface TakeOver {
  playable: Playable;
  recording: Recording;
  tick: number;
  /** A copy, which the match will change. */
  state: unknown;
}

export interface Match extends TickSource {
  readonly kind: 'local';
  readonly playable: Playable;
  readonly controls: Controls;
  readonly channels: readonly Channel[];
  /** It grows as the game goes on. */
  readonly recording: Recording;
  /** A game taken over from a replay never counts as a best. */
  readonly isPractice: boolean;
  /** Whether the last frame came so late that no tick was played for it. */
  readonly hasStalled: boolean;
  /** Call it before any gap in frames that is meant. */
  stopClock(): void;
  useKeys(choices: KeyChoices): void;
  /** Plays the ticks of a saved game, at once and in silence. */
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
  const events = createEventQueue();
  const session = createSession(playable, seed, events.add, takeOver);
  const recorder = createRecorder(playable, seed, takeOver);
  const computer = createBots(playable, seed, game.computerSeats?.(setup) ?? []);
  const clock = createClock();
  const controlsWith = (keys: KeyChoices): Controls =>
    createControls(channelsForPeople(playable), session.status().field, keys);
  let controls = controlsWith({});
  let frame = { ticks: 0, alpha: 1, hasStalled: false };

  function step(inputs: Inputs): void {
    session.step(inputs);
    recorder.note(inputs, session.state);
  }

  return {
    kind: 'local',
    playable,
    session,
    recording: recorder,
    isPractice: takeOver !== undefined,
    get controls() {
      return controls;
    },
    get channels() {
      return controls.channels;
    },
    get alpha() {
      return frame.alpha;
    },
    get hasStalled() {
      return frame.hasStalled;
    },
    advance(nowMs, pace) {
      frame = clock.frame(nowMs, pace);
      for (const timeMs of timesOfTicks(frame, nowMs, pace))
        if (session.status().phase !== 'over')
          step({ ...controls.read(timeMs), ...computer.play(session.state) });
      return events.take();
    },
    stopClock: () => clock.stop(),
    useKeys: (keys) => void (controls = controlsWith(keys)),
    catchUp(past) {
      const next = readInputsFrom(past, session.tick);
      while (session.tick < past.ticks) step(next());
      events.take();
    },
    hash: () => recorder.result(session.state).hash,
    replay: (name) => replayOf(name, playable, recorder, session.state),
  };
}
