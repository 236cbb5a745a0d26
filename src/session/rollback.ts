// A game whose inputs come late. One copy has only the inputs that are known, and is
// recorded. Another runs ahead of it on guesses, and is made afresh when one proves wrong.
import type { Channel, Inputs } from '../contract/channels.js';
import type { Playable, Status } from '../contract/game.js';
import { seatsOf } from '../contract/seats.js';
import { copyState } from './copy.js';
import { createEventFilter } from './event-filter.js';
import { createRecorder, type Recorder } from './recording.js';
import { createSession, type GameEvent, type Session, type SessionView } from './session.js';

/** These stay as they are from tick to tick. Any other kind is guessed to be at rest. */
const HELD: readonly Channel['kind'][] = ['axis', 'position', 'button'];

export interface Rollback {
  /** How many ticks of each seat's inputs it has. */
  readonly known: readonly number[];
  readonly certain: Session;
  readonly recording: Recorder;
  /** The best guess at the present, with the scores that are certain. */
  readonly shown: SessionView;
  add(seat: number, inputs: Inputs): void;
  /** `shown` stops short of a point, a lost life, an offer or the end, until that is certain. */
  advanceTo(tick: number): void;
}

interface Guess {
  session: Session;
  /** The inputs that it had, from the certain tick on. */
  inputs: Inputs[];
  stopsAt: number;
}

/** `onEvent` hears each event once, as soon as it is shown. */
export function createRollback(
  playable: Playable,
  seed: number,
  onEvent: (event: GameEvent) => void,
): Rollback {
  const { game, setup } = playable;
  const channels = game.channels(setup);
  const known = seatsOf(playable).map(() => 0);
  /** Each seat's, by tick, until the certain game has had them. */
  const waiting = known.map(() => new Map<number, Inputs>());
  const newest = known.map((): Inputs => ({}));
  const eventFilter = createEventFilter();
  const events: GameEvent[] = [];
  const noteEvent = (event: GameEvent): unknown => events.push(event);
  const certain = createSession(playable, seed, noteEvent);
  const recording = createRecorder(playable, seed);
  const isOver = (): boolean => certain.status().phase === 'over';
  let guess: Guess | undefined;

  function inputsAt(tick: number): Inputs {
    const seats = waiting.map((byTick) => byTick.get(tick));
    const inputs: Record<string, number> = {};
    for (const { name, seat, kind } of channels) {
      const source = seats[seat] ?? (HELD.includes(kind) ? newest[seat] : undefined);
      inputs[name] = source?.[name] ?? 0;
    }
    return inputs;
  }

  function tellEvents(): void {
    for (const event of events.splice(0)) if (eventFilter.isNew(event)) onEvent(event);
  }

  function dropGuess(): void {
    guess = undefined;
    eventFilter.rewind(certain.tick);
  }

  function confirmTick(): void {
    const inputs = inputsAt(certain.tick);
    const guessed = guess?.inputs.shift();
    if (guess && channels.some(({ name }) => guessed?.[name] !== inputs[name])) dropGuess();
    for (const seat of waiting) seat.delete(certain.tick);
    certain.step(inputs);
    recording.note(inputs, certain.state);
    if (guess) events.length = 0;
    else tellEvents();
  }

  function newGuess(stopsAt: number): Guess {
    const from = { state: copyState(certain.state), tick: certain.tick };
    return { session: createSession(playable, seed, noteEvent, from), inputs: [], stopsAt };
  }

  function guessUntil(tick: number, current: Guess): void {
    const { session } = (guess = current);
    let before = session.status();
    while (session.tick < Math.min(tick, current.stopsAt)) {
      const inputs = inputsAt(session.tick);
      session.step(inputs);
      const after = session.status();
      if (isDecisive(before, after)) {
        events.length = 0;
        dropGuess();
        return guessUntil(tick, newGuess(session.tick - 1));
      }
      current.inputs.push(inputs);
      tellEvents();
      before = after;
    }
  }

  function isDecisive(before: Status, after: Status): boolean {
    const isRallyOver = before.phase === 'playing' && after.phase !== 'playing';
    const isLifeLost = (after.lives ?? 0) < (before.lives ?? 0);
    const isPoint =
      !game.withScores && after.scores.some((score, at) => score !== before.scores[at]);
    const isNewOffer = after.offer && JSON.stringify(after.offer) !== JSON.stringify(before.offer);
    return isRallyOver || isLifeLost || isPoint || isNewOffer || after.phase === 'over';
  }

  const shown: SessionView = {
    game,
    get tick() {
      return (guess?.session ?? certain).tick;
    },
    get state() {
      const { state } = guess?.session ?? certain;
      return game.withScores?.(state, certain.status().scores) ?? state;
    },
    status: () => game.status(shown.state),
  };

  return {
    known,
    certain,
    recording,
    shown,
    add(seat, inputs) {
      const tick = known[seat] ?? 0;
      waiting[seat]?.set(tick, inputs);
      [known[seat], newest[seat]] = [tick + 1, inputs];
    },
    advanceTo(tick) {
      while (certain.tick < Math.min(tick, ...known) && !isOver()) confirmTick();
      if (certain.tick < tick && !isOver()) guessUntil(tick, guess ?? newGuess(Infinity));
      eventFilter.forget(certain.tick);
    },
  };
}
