// A match in a room, whose ticks come from this page's inputs and the network's.
import type { Controls } from '../../input/controls.js';
import type { Netplay } from '../../online/netplay.js';
import type { RoomClient } from '../../online/room-client.js';
import type { TickSource } from './tick-source.js';

/** A shorter wait for the others' inputs is over before it could be read about. */
const WAIT_SHOWN_AFTER_MS = 300;

export interface OnlineSource extends TickSource {
  readonly netplay: Netplay;
  /** Whether it has been out of the others' inputs for long enough to say so. */
  readonly isWaiting: boolean;
  /** The longest that any player who is away has been so. */
  readonly awayMs: number;
}

/** It is held up while this page has no connection, or another player is away. */
export function createOnlineSource(
  client: RoomClient,
  netplay: Netplay,
  controls: () => Controls,
  isHeldUp: () => boolean,
): OnlineSource {
  /** Someone who comes into the middle of a match gets a count, as after a drop. */
  let isRejoining = netplay.start.ticks.some((ticks) => ticks > 0);
  let [frameMs, playedMs] = [0, Infinity];
  let awaySinceMs: number[] = [];
  return {
    kind: 'online',
    netplay,
    session: netplay.shown,
    get alpha() {
      return client.isInMatch ? netplay.alpha : 1;
    },
    get channels() {
      return controls().channels;
    },
    get isHeld() {
      // A count begun as a match ends would be left over for the next.
      const isOn = client.isInMatch && client.room.match === netplay.start.match;
      return isOn && (isHeldUp() || netplay.hasStalled || isRejoining);
    },
    get isWaiting() {
      return client.isInMatch && frameMs - playedMs > WAIT_SHOWN_AFTER_MS;
    },
    get awayMs() {
      return Math.max(0, frameMs - Math.min(...awaySinceMs));
    },
    // The others' clocks do not slow for this page's effects, so any pace but 0 is full speed.
    advance(nowMs, pace) {
      const read = pace > 0 ? (timeMs: number) => controls().read(timeMs) : undefined;
      const events = client.frame(nowMs, read);
      [frameMs, isRejoining] = [nowMs, false];
      playedMs = read && netplay.isWaiting ? Math.min(playedMs, nowMs) : nowMs;
      awaySinceMs = client.room.seats.map((presence, each) =>
        presence === 'away' ? Math.min(awaySinceMs[each] ?? nowMs, nowMs) : Infinity,
      );
      return events;
    },
  };
}
