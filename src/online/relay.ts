// A room: its seats, their watchers, and one match after another. It passes inputs on, and knows
// no game and no network.
import { decodePacket } from './packets.js';
import {
  AWAY_SECONDS,
  decodeMemberMessage,
  encodeMessage,
  isMessage,
  type Ending,
  type MemberMessage,
  type Presence,
  type RoomGame,
} from './protocol.js';
import type { Refusal } from './refusals.js';
import { createMatchRecord, type MatchRecord } from './match-record.js';

const MOST_WATCHERS = 16;

/** One connection to the room: a player's or a watcher's. */
export interface Member {
  readonly key: string;
  /** That of a closed tab. It counts only while its seat is waiting. */
  readonly formerKey?: string;
  send(bytes: Uint8Array): void;
  refuse(refusal: Refusal): void;
}

type Keys = Pick<Member, 'key' | 'formerKey'>;

export interface RelayHost {
  newSeed(): number;
  /** Returns a function that calls it off. */
  after(seconds: number, job: () => void): () => void;
  /** Called when `logBytes` has grown. */
  onLogGrown(): void;
}

export interface Relay {
  readonly isInMatch: boolean;
  /** The memory taken by the inputs of the match under way, or else of the last. */
  readonly logBytes: number;
  /** Frees that memory. A match that is under way is called off. */
  dropLog(): void;
  /** The key of the seat that these keys would get back, if there is one. */
  seatKeyOf(keys: Keys): string | undefined;
  join(member: Member): void;
  /** A player's seat is kept for a while, unless they leave for good between matches. */
  leave(member: Member, isForGood: boolean): void;
  receive(member: Member, bytes: Uint8Array): void;
}

/** Whoever has a seat. */
interface SeatHolder {
  /** While they are away, the one that they were. */
  member: Member;
  presence: Exclude<Presence, 'empty'>;
  hasFinished: boolean;
  delayMs: number;
  stopWaiting?: () => void;
}

export function createRelay(firstGame: RoomGame, host: RelayHost): Relay {
  const members = new Set<Member>();
  const seats = new Array<SeatHolder | undefined>(firstGame.seatCount).fill(undefined);
  let game = firstGame;
  let matches = 0;
  let match: MatchRecord | undefined;
  /** Kept until the next starts, so that a reload loses neither the result nor the replay. */
  let last: { match: MatchRecord; ending: Ending } | undefined;
  /** The keys of those who were lately away for too long. */
  let timedOut: string[] = [];

  const holderOf = ({ key }: Keys): SeatHolder | undefined =>
    seats.find((each) => each?.member.key === key);
  const watchers = (): Member[] => [...members].filter((member) => !holderOf(member));

  function seatOf(member: Member): number | undefined {
    const holder = holderOf(member);
    return holder && seats.indexOf(holder);
  }

  function passOn(bytes: Uint8Array, sender: Member): void {
    for (const member of members) if (member !== sender) member.send(bytes);
  }

  function claimedBy(keys: Keys): SeatHolder | undefined {
    const away = seats.filter((each) => each?.presence === 'away');
    return holderOf(keys) ?? away.find((each) => each?.member.key === keys.formerKey);
  }

  function sendMatch(member: Member): void {
    match?.admit(member.key, seatOf(member));
    for (const bytes of (match ?? last?.match)?.catchUpFor(member.key) ?? []) member.send(bytes);
  }

  function endingOf({ number, log }: MatchRecord): Ending | undefined {
    if (log.isFull) return { cause: 'too-long', match: number };
    const empty = seats.indexOf(undefined);
    if (empty >= 0) return { cause: 'away', match: number, seat: empty };
    return seats.every((each) => each?.hasFinished)
      ? { cause: 'finished', match: number }
      : undefined;
  }

  /** Fills empty seats, ends or starts a match if that is due, and tells everyone. */
  function settle(ending = match && endingOf(match)): void {
    if (match && ending) [last, match] = [{ match, ending }, undefined];
    for (const seat of seats.keys()) {
      const [member] = watchers();
      if (member) seats[seat] ??= { member, presence: 'here', hasFinished: false, delayMs: 0 };
    }
    timedOut = timedOut.filter((key) => !holderOf({ key }));
    const isStarting = !match && seats.every((each) => each?.presence === 'ready');
    if (isStarting) startMatch();
    const view = {
      kind: 'room',
      game,
      seats: seats.map((each) => each?.presence ?? 'empty'),
      watchers: watchers().length,
      match: match?.number,
    } as const;
    for (const member of members) {
      const own = {
        seat: seatOf(member),
        ending: last?.match.has(member.key) ? last.ending : undefined,
        hasLostSeat: timedOut.includes(member.key),
      };
      member.send(encodeMessage({ ...view, ...own }));
      if (isStarting) sendMatch(member);
    }
  }

  function startMatch(): void {
    [match, last] = [createMatchRecord(++matches, host.newSeed(), game), undefined];
    for (const each of seats)
      if (each) Object.assign(each, { presence: 'here', hasFinished: false });
  }

  function hearPlayer(holder: SeatHolder, message: Exclude<MemberMessage, { kind: 'ping' }>): void {
    if (message.kind === 'check') {
      match?.keepCheck(seats.indexOf(holder), message);
      return passOn(encodeMessage(message), holder.member);
    }
    // The first to finish may have changed the choices since.
    const isStale = message.kind === 'finished' && seats.some((each) => each?.hasFinished);
    if (message.kind === 'finished') holder.hasFinished = true;
    else if (match && !holder.hasFinished) return;
    if (message.kind === 'ready') holder.presence = message.isReady ? 'ready' : 'here';
    else if (!isStale && JSON.stringify(message.choices) !== JSON.stringify(game.choices)) {
      game = { ...game, choices: message.choices };
      // Nobody plays by rules that they have not seen.
      for (const each of seats) if (each?.presence === 'ready') each.presence = 'here';
    }
    settle();
  }

  function hearPacket(member: Member, bytes: Uint8Array): void {
    const packet = decodePacket(bytes);
    // What was on its way when a match ended is no fault.
    if (packet.match !== match?.number) return;
    if (packet.seat !== seatOf(member)) throw new Error('the inputs are for another seat');
    const { log } = match;
    const bytesBefore = log.bytes;
    log.append(packet);
    passOn(bytes, member);
    if (log.isFull) settle();
    if (log.bytes > bytesBefore) host.onLogGrown();
  }

  function hearMessage(member: Member, bytes: Uint8Array): void {
    const holder = holderOf(member);
    const message = decodeMemberMessage(bytes);
    if ('match' in message && message.match !== match?.number) return;
    if (message.kind === 'ping') {
      if (holder) holder.delayMs = message.delayMs;
      const delaysMs = seats.map((each) => each?.delayMs ?? 0);
      member.send(encodeMessage({ kind: 'pong', sentMs: message.sentMs, delaysMs }));
    } else if (holder) hearPlayer(holder, message);
    else throw new Error('a watcher only watches');
  }

  function leave(member: Member, isForGood: boolean): void {
    if (!members.delete(member)) return;
    const holder = holderOf(member);
    if (!holder) return settle();
    const free = (): void => {
      seats[seats.indexOf(holder)] = undefined;
      settle();
    };
    // No one press, such as on Back, may call a match off.
    if (isForGood && (!match || holder.hasFinished)) return free();
    holder.presence = 'away';
    holder.stopWaiting = host.after(AWAY_SECONDS, () => {
      timedOut = [...timedOut.slice(-MOST_WATCHERS), member.key];
      free();
    });
    settle();
  }

  /** A new tab is told what would have been told to the closed one. */
  function inherit({ key, formerKey }: Member): void {
    if (formerKey === undefined || [...members].some((member) => member.key === formerKey)) return;
    last?.match.rename(formerKey, key);
    timedOut = timedOut.map((each) => (each === formerKey ? key : each));
  }

  return {
    get isInMatch() {
      return match !== undefined;
    },
    get logBytes() {
      return (match ?? last?.match)?.log.bytes ?? 0;
    },
    dropLog() {
      if (match) settle({ cause: 'no-memory', match: match.number });
      last = undefined;
    },
    seatKeyOf: (keys) => claimedBy(keys)?.member.key,
    leave,
    join(member) {
      // The server may not yet have noticed that an earlier connection is dead.
      const earlier = [...members].find(({ key }) => key === member.key);
      if (earlier && members.delete(earlier)) earlier.refuse('replaced');
      const holder = claimedBy(member);
      if (!holder && watchers().length >= MOST_WATCHERS) return member.refuse('full-room');
      holder?.stopWaiting?.();
      if (holder) Object.assign(holder, { member, presence: 'here' });
      inherit(member);
      members.add(member);
      settle();
      sendMatch(member);
    },
    receive(member, bytes) {
      if (!members.has(member)) return;
      try {
        if (isMessage(bytes)) hearMessage(member, bytes);
        else hearPacket(member, bytes);
      } catch {
        member.refuse('invalid');
        leave(member, false);
      }
    },
  };
}
