// What a room keeps of one match, so that it can tell the whole of it to whoever comes back.
import { encodeMessage, type Check, type RoomGame } from './protocol.js';
import { createInputLog, type InputLog } from './input-log.js';

/** Watchers may come and go without end, so only this many are remembered after the match. */
const MOST_REMEMBERED = 100;

export interface MatchRecord {
  readonly number: number;
  readonly log: InputLog;
  /** Notes that someone was there, and in which seat. */
  admit(key: string, seat: number | undefined): void;
  has(key: string): boolean;
  rename(formerKey: string, key: string): void;
  keepCheck(seat: number, check: Check): void;
  /** The messages that bring a page up to date. One that was never there gets none. */
  catchUpFor(key: string): Uint8Array[];
}

export function createMatchRecord(number: number, seed: number, game: RoomGame): MatchRecord {
  const log = createInputLog(number, game.seatCount);
  const seats = new Map<string, number | undefined>();
  /** By seat: the hash of the set-up, and the newest after it. */
  const [firstChecks, lastChecks] = [new Map<number, Check>(), new Map<number, Check>()];
  return {
    number,
    log,
    admit(key, seat) {
      const [oldest] = [...seats].find(([, each]) => each === undefined) ?? [];
      if (oldest !== undefined && seats.size >= MOST_REMEMBERED) seats.delete(oldest);
      // A new tab takes over from the one that had the seat.
      for (const [other, each] of seats)
        if (seat !== undefined && each === seat) seats.delete(other);
      seats.set(key, seat);
    },
    has: (key) => seats.has(key),
    rename(formerKey, key) {
      if (!seats.has(formerKey) || seats.has(key)) return;
      seats.set(key, seats.get(formerKey));
      seats.delete(formerKey);
    },
    keepCheck: (seat, check) => void (check.tick === 0 ? firstChecks : lastChecks).set(seat, check),
    catchUpFor(key) {
      if (!seats.has(key)) return [];
      const start = { match: number, seat: seats.get(key), seed, ticks: log.ticks };
      return [
        encodeMessage({ kind: 'start', ...start, choices: game.choices }),
        ...log.packets(),
        ...[...firstChecks.values(), ...lastChecks.values()].map(encodeMessage),
      ];
    },
  };
}
