// A room: two seats, their watchers, and one round after another. It passes inputs on, and knows
// no game and no network.
import { SIDES, type Side } from '../contract/seats.js';
import { decodePacket } from './packets.js';
import {
  AWAY_SECONDS,
  decodeGuestMessage,
  encodeMessage,
  isMessage,
  type GuestMessage,
  type Presence,
  type Start,
  type Table,
} from './protocol.js';
import type { Refusal } from './refusals.js';
import { createRoundLog, type RoundLog } from './round-log.js';

const MOST_WATCHERS = 16;

export interface Guest {
  readonly key: string;
  /** That of a closed tab. It counts only while its seat is waiting. */
  readonly formerKey?: string;
  send(bytes: Uint8Array): void;
  refuse(refusal: Refusal): void;
}

export interface RelayHost {
  newSeed(): number;
  /** Returns a function that calls it off. */
  after(seconds: number, job: () => void): () => void;
}

export interface Relay {
  join(guest: Guest): void;
  /** Unless it is for good, a player's seat is kept for a while. */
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
  let round: { start: Omit<Start, 'ticks'>; log: RoundLog } | undefined;

  const sideOf = ({ key }: Guest): Side | undefined =>
    SIDES.find((side) => seats[side]?.guest.key === key);
  const watchers = (): Guest[] => [...guests].filter((guest) => sideOf(guest) === undefined);

  function passOn(bytes: Uint8Array, sender: Guest): void {
    for (const guest of guests) if (guest !== sender) guest.send(bytes);
  }

  function sendRound(guest: Guest): void {
    if (!round) return;
    guest.send(encodeMessage({ ...round.start, ticks: round.log.ticks }));
    for (const packet of round.log.packets()) guest.send(packet);
  }

  /** Fills empty seats, ends or starts a round if that is due, and tells everyone. */
  function settle(): void {
    if (
      round &&
      (round.log.isFull || seats.includes(undefined) || seats.every((seat) => seat?.hasFinished))
    )
      round = undefined;
    for (const side of SIDES) {
      const [guest] = watchers();
      if (guest) seats[side] ??= { guest, presence: 'here', hasFinished: false, delayMs: 0 };
    }
    const isStarting = !round && seats.every((seat) => seat?.presence === 'ready');
    if (isStarting) startRound();
    const view = {
      kind: 'room',
      table,
      watchers: watchers().length,
      round: round?.start.round,
    } as const;
    for (const guest of guests) {
      const [first = 'empty', second = 'empty'] = seats.map((seat) => seat?.presence);
      guest.send(encodeMessage({ ...view, seats: [first, second], seat: sideOf(guest) }));
      if (isStarting) sendRound(guest);
    }
  }

  function startRound(): void {
    const start = {
      kind: 'start',
      round: ++rounds,
      seed: host.newSeed(),
      choices: table.choices,
    } as const;
    round = { start, log: createRoundLog(rounds) };
    for (const seat of seats)
      if (seat) Object.assign(seat, { presence: 'here', hasFinished: false });
  }

  function hearPlayer(seat: Seat, message: Exclude<GuestMessage, { kind: 'ping' }>): void {
    if ('round' in message && message.round !== round?.start.round) return;
    if (message.kind === 'check') return passOn(encodeMessage(message), seat.guest);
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
      if (packet.seat !== side) throw new Error('the inputs are for another seat');
      // What was on its way when a round ended is no fault.
      if (packet.round !== round?.start.round) return;
      round.log.append(packet);
      passOn(bytes, guest);
      if (round.log.isFull) settle();
      return;
    }
    const message = decodeGuestMessage(bytes);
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
    if (isForGood) return free();
    seat.presence = 'away';
    seat.stopWaiting = host.after(AWAY_SECONDS, free);
    settle();
  }

  return {
    leave,
    join(guest) {
      // The server may not yet have noticed that an earlier connection is dead.
      const earlier = [...guests].find(({ key }) => key === guest.key);
      if (earlier && guests.delete(earlier)) earlier.refuse('replaced');
      const seat =
        seats.find((each) => each?.guest.key === guest.key) ??
        seats.find((each) => each?.presence === 'away' && each.guest.key === guest.formerKey);
      if (!seat && watchers().length >= MOST_WATCHERS) return guest.refuse('full-room');
      seat?.stopWaiting?.();
      if (seat) Object.assign(seat, { guest, presence: 'here' });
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
