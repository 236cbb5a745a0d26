// How a match ended, in words.
import { TICKS_PER_SECOND } from '../contract/game.js';
import type { Netplay } from './netplay.js';
import { AWAY_SECONDS, type Ending } from './protocol.js';
import type { Seating } from './seating.js';

export const LOST_SEAT = 'Someone else took your seat while you were away, so you are watching.';

export function scoreOf({ shown }: Netplay): string {
  const { scores } = shown.status();
  return scores.length > 1 ? scores.join(' : ') : `Score ${scores[0]}`;
}

/** A title, and any lines that explain it. */
export function describeResult(
  { shown, seat, differsAt }: Netplay,
  ending: Ending | undefined,
  seating: Seating,
): [string, ...string[]] {
  const { outcome, winner, verdict = 'Game over' } = shown.status();
  if (differsAt === 0)
    return [
      'Different versions',
      'The pages in this room have different versions of this game, so they cannot share a match.',
      'Each of you should choose "Update this page".',
    ];
  if (differsAt !== undefined) {
    const seconds = Math.round(differsAt / TICKS_PER_SECOND);
    return [
      'The games differ',
      `They had parted after ${seconds} seconds, so the match was stopped.`,
    ];
  }
  const isOwnWin = seat !== undefined && winner === seating.nameOf(seat);
  if (outcome) return [isOwnWin ? 'You win!' : verdict];
  switch (ending?.cause) {
    case 'away': {
      const who = ending.seat === seat ? 'You were' : `${seating.nameOf(ending.seat)} was`;
      return ['Called off', `${who} away for over ${AWAY_SECONDS} seconds.`];
    }
    case 'too-long':
      return ['Called off', 'The match reached the greatest length that a room can hold.'];
    case 'no-memory':
      return ['Called off', 'The server ran short of memory, and this match took the most of it.'];
    case 'finished':
      return ['Called off', 'The players’ pages stopped the match before its end.'];
    case undefined:
      return ['Called off', 'The match ended while this page was away.'];
  }
}
