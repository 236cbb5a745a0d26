// A round in a room, whose ticks come from this page's inputs and the network's.
import type { Controls } from '../../input/controls.js';
import type { Netplay } from '../../online/netplay.js';
import type { RoomClient } from '../../online/room-client.js';
import type { TickSource } from './tick-source.js';

/** A shorter wait for the others' inputs is over before it could be read about. */
const WAIT_SHOWN_AFTER_MS = 300;

export interface OnlineSource extends TickSource {
  readonly round: Netplay;
  /** Whether it has been out of the others' inputs for long enough to say so. */
  readonly isWaiting: boolean;
  /** For how long play has been held up. */
  readonly heldMs: number;
}

export interface OnlineSeat {
  readonly controls: Controls;
  /** Whether this page has no connection, or another player is away. */
  readonly isHeldUp: boolean;
}

export function createOnlineSource(
  client: RoomClient,
  round: Netplay,
  seat: OnlineSeat,
): OnlineSource {
  /** Someone who comes into the middle of a round gets a count, as after a drop. */
  let isRejoining = round.start.ticks.some((ticks) => ticks > 0);
  let [frameMs, playedMs, heldSinceMs] = [0, Infinity, Infinity];
  return {
    kind: 'online',
    round,
    session: round.shown,
    get alpha() {
      return client.isInRound ? round.alpha : 1;
    },
    get channels() {
      return seat.controls.channels;
    },
    get isHeld() {
      return client.isInRound && (seat.isHeldUp || round.hasStalled || isRejoining);
    },
    get isWaiting() {
      return client.isInRound && frameMs - playedMs > WAIT_SHOWN_AFTER_MS;
    },
    get heldMs() {
      return Math.max(0, frameMs - heldSinceMs);
    },
    // The others' clocks do not slow for this page's effects, so any pace but 0 is full speed.
    advance(nowMs, pace) {
      const read = pace > 0 ? (timeMs: number) => seat.controls.read(timeMs) : undefined;
      const events = client.frame(nowMs, read);
      [frameMs, isRejoining] = [nowMs, false];
      playedMs = read && round.isWaiting ? Math.min(playedMs, nowMs) : nowMs;
      heldSinceMs = seat.isHeldUp ? Math.min(heldSinceMs, nowMs) : Infinity;
      return events;
    },
  };
}
