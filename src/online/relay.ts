// A room: two seats, their watchers, and one round after another. It passes inputs on, and knows
// no game and no network.
import { SIDES, type Side } from '../contract/seats.js';
import { decodePacket } from './packets.js';
import {
  AWAY_SECONDS,
  decodeGuestMessage,
  encodeMessage,
  isMessage,
  type Ending,
  type GuestMessage,
  type Presence,
  type Table,
} from './protocol.js';
import type { Refusal } from './refusals.js';
import { createRound, type Round } from './round.js';

const MOST_WATCHERS = 16;

export interface Guest {
  readonly key: string;
  /** That of a closed tab. It counts only while its seat is waiting. */
  readonly formerKey?: string;
  send(bytes: Uint8Array): void;
  refuse(refusal: Refusal): void;
}

type Keys = Pick<Guest, 'key' | 'formerKey'>;

export interface RelayHost {
  newSeed(): number;
  /** Returns a function that calls it off. */
  after(seconds: number, job: () => void): () => void;
}

export interface Relay {
  readonly isInRound: boolean;
  /** The key of the seat that these keys would get back, if there is one. */
  seatKeyOf(keys: Keys): string | undefined;
  join(guest: Guest): void;
  /** A player's seat is kept for a while, unless they leave for good between matches. */
  leave(guest: Guest, isForGood: boolean): void;
  receive(guest: Guest, bytes: Uint8Array): void;
}

interface Seat {
  /** While they are away, the one that they were. */
  guest: Guest;
  presence: Exclude<Presence, 'empty'>;
  hasFinished: boolean;
  delayMs: number;
  stopWaiting?: () => void;
}

export function createRelay(firstTable: Table, host: RelayHost): Relay {
  const guests = new Set<Guest>();
  const seats: [Seat | undefined, Seat | undefined] = [undefined, undefined];
  let table = firstTable;
  let rounds = 0;
  let round: Round | undefined;
  /** Kept until the next starts, so that a reload loses neither the result nor the replay. */
  let last: { round: Round; ending: Ending } | undefined;
  /** The keys of those who were lately away for too long. */
  let timedOut: string[] = [];

  const sideOf = ({ key }: Guest): Side | undefined =>
    SIDES.find((side) => seats[side]?.guest.key === key);
  const watchers = (): Guest[] => [...guests].filter((guest) => sideOf(guest) === undefined);

  function passOn(bytes: Uint8Array, sender: Guest): void {
    for (const guest of guests) if (guest !== sender) guest.send(bytes);
  }

  function seatOf({ key, formerKey }: Keys): Seat | undefined {
    return (
      seats.find((each) => each?.guest.key === key) ??
      seats.find((each) => each?.presence === 'away' && each.guest.key === formerKey)
    );
  }

  function sendRound(guest: Guest): void {
    round?.admit(guest.key, sideOf(guest));
    for (const bytes of (round ?? last?.round)?.storyFor(guest.key) ?? []) guest.send(bytes);
  }

  function endingOf({ number, log }: Round): Ending | undefined {
    if (log.isFull) return { cause: 'too-long', round: number };
    const empty = SIDES.find((side) => !seats[side]);
    if (empty !== undefined) return { cause: 'away', round: number, seat: empty };
    return seats.every((seat) => seat?.hasFinished)
      ? { cause: 'finished', round: number }
      : undefined;
  }

  /** Fills empty seats, ends or starts a round if that is due, and tells everyone. */
  function settle(): void {
    const ending = round && endingOf(round);
    if (round && ending) [last, round] = [{ round, ending }, undefined];
    for (const side of SIDES) {
      const [guest] = watchers();
      if (guest) seats[side] ??= { guest, presence: 'here', hasFinished: false, delayMs: 0 };
    }
    timedOut = timedOut.filter((key) => !seatOf({ key }));
    const isStarting = !round && seats.every((seat) => seat?.presence === 'ready');
    if (isStarting) startRound();
    const view = {
      kind: 'room',
      table,
      watchers: watchers().length,
      round: round?.number,
    } as const;
    for (const guest of guests) {
      const [first = 'empty', second = 'empty'] = seats.map((seat) => seat?.presence);
      const own = {
        seat: sideOf(guest),
        ending: last?.round.has(guest.key) ? last.ending : undefined,
        hasLostSeat: timedOut.includes(guest.key),
      };
      guest.send(encodeMessage({ ...view, ...own, seats: [first, second] }));
      if (isStarting) sendRound(guest);
    }
  }

  function startRound(): void {
    [round, last] = [createRound(++rounds, host.newSeed(), table.choices), undefined];
    for (const seat of seats)
      if (seat) Object.assign(seat, { presence: 'here', hasFinished: false });
  }

  function hearPlayer(seat: Seat, message: Exclude<GuestMessage, { kind: 'ping' }>): void {
    if (message.kind === 'check') {
      round?.keepCheck(seats.indexOf(seat), message);
      return passOn(encodeMessage(message), seat.guest);
    }
    // The first to finish may have changed the choices since.
    const isStale = message.kind === 'finished' && seats.some((each) => each?.hasFinished);
    if (message.kind === 'finished') seat.hasFinished = true;
    else if (round && !seat.hasFinished) return;
    if (message.kind === 'ready') seat.presence = message.isReady ? 'ready' : 'here';
    else if (!isStale && JSON.stringify(message.choices) !== JSON.stringify(table.choices)) {
      table = { ...table, choices: message.choices };
      // Nobody plays by rules that they have not seen.
      for (const each of seats) if (each?.presence === 'ready') each.presence = 'here';
    }
    settle();
  }

  function hear(guest: Guest, bytes: Uint8Array): void {
    const side = sideOf(guest);
    const seat = side === undefined ? undefined : seats[side];
    if (!isMessage(bytes)) {
      const packet = decodePacket(bytes);
      // What was on its way when a round ended is no fault.
      if (packet.round !== round?.number) return;
      if (packet.seat !== side) throw new Error('the inputs are for another seat');
      round.log.append(packet);
      passOn(bytes, guest);
      if (round.log.isFull) settle();
      return;
    }
    const message = decodeGuestMessage(bytes);
    if ('round' in message && message.round !== round?.number) return;
    if (message.kind === 'ping') {
      if (seat) seat.delayMs = message.delayMs;
      const [first = 0, second = 0] = seats.map((each) => each?.delayMs);
      guest.send(
        encodeMessage({ kind: 'pong', sentMs: message.sentMs, delaysMs: [first, second] }),
      );
    } else if (seat) hearPlayer(seat, message);
    else throw new Error('a watcher only watches');
  }

  function leave(guest: Guest, isForGood: boolean): void {
    if (!guests.delete(guest)) return;
    const side = sideOf(guest);
    const seat = side === undefined ? undefined : seats[side];
    if (side === undefined || !seat) return settle();
    const free = (): void => {
      seats[side] = undefined;
      settle();
    };
    // No one press, such as on Back, may call a match off.
    if (isForGood && (!round || seat.hasFinished)) return free();
    seat.presence = 'away';
    seat.stopWaiting = host.after(AWAY_SECONDS, () => {
      timedOut = [...timedOut.slice(-MOST_WATCHERS), guest.key];
      free();
    });
    settle();
  }

  /** A new tab is told what would have been told to the closed one. */
  function inherit({ key, formerKey }: Guest): void {
    if (formerKey === undefined || [...guests].some((guest) => guest.key === formerKey)) return;
    last?.round.rename(formerKey, key);
    timedOut = timedOut.map((each) => (each === formerKey ? key : each));
  }

  return {
    get isInRound() {
      return round !== undefined;
    },
    seatKeyOf: (keys) => seatOf(keys)?.guest.key,
    leave,
    join(guest) {
      // The server may not yet have noticed that an earlier connection is dead.
      const earlier = [...guests].find(({ key }) => key === guest.key);
      if (earlier && guests.delete(earlier)) earlier.refuse('replaced');
      const seat = seatOf(guest);
      if (!seat && watchers().length >= MOST_WATCHERS) return guest.refuse('full-room');
      seat?.stopWaiting?.();
      if (seat) Object.assign(seat, { guest, presence: 'here' });
      inherit(guest);
      guests.add(guest);
      settle();
      sendRound(guest);
    },
    receive(guest, bytes) {
      if (!guests.has(guest)) return;
      try {
        hear(guest, bytes);
      } catch {
        guest.refuse('invalid');
        leave(guest, false);
      }
    },
  };
}
