import type { Inputs } from '../contract/channels.js';
import type { Emit, Game, Playable, Status } from '../contract/game.js';

export interface GameEvent {
  tick: number;
  kind: string;
  x: number;
  y: number;
  subject?: unknown;
}

/** One game, from its first tick on. */
export interface Session<State = unknown> {
  readonly game: Game<unknown, State>;
  readonly state: State;
  /** How many ticks have been played. */
  readonly tick: number;
  step(inputs: Inputs): void;
  status(): Status;
}

export type SessionView = Omit<Session, 'step'>;

export function createSession<State>(
  { game, setup }: Playable<State>,
  seed: number,
  onEvent?: (event: GameEvent) => void,
  from?: { state: State; tick: number },
): Session<State> {
  const state = from ? from.state : game.start(setup, seed);
  let tick = from?.tick ?? 0;
  const emit: Emit = (kind, x, y, subject) => onEvent?.({ tick, kind, x, y, subject });
  return {
    game,
    state,
    get tick() {
      return tick;
    },
    step(inputs) {
      game.step(state, inputs, emit);
      tick++;
    },
    status: () => game.status(state),
  };
}
