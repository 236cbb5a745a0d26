// One match, as one page has it: a rollback in real time, which sends its own seat's inputs.
import type { Inputs } from '../contract/channels.js';
import type { Playable } from '../contract/game.js';
import { clamp, lerp } from '../contract/vectors.js';
import { createClock, timesOfTicks } from '../session/clock.js';
import { replayOf, type Replay } from '../session/replay/replay.js';
import { createRollback } from '../session/rollback.js';
import type { GameEvent, SessionView } from '../session/session.js';
import { createChecks, type Mark } from './checks.js';
import {
  encodePacket,
  leadOf,
  MOST_VALUE,
  packTicks,
  type Changes,
  type Packet,
} from './packets.js';
import { encodeMessage, MOST_AHEAD_TICKS, type Start } from './protocol.js';
import { channelsOnWire } from './seating.js';

/** So a fast screen sends no more often than one of 60 Hz. */
const TICKS_TO_A_PACKET = 2;
/** A clock gives way by this share of its pace for each tick that it is out of step. */
const PACE = { perTick: 0.005, most: 0.1, smoothing: 0.1 };
/** A watcher guesses nothing, and keeps this many ticks in hand against jitter. */
const WATCHER_TICKS = { inHand: 18, most: 120 };
const CATCH_UP_TICKS_PER_FRAME = 2400;
/** Longer than a count, or waiting for another's count would start one of our own. */
const STALL_MS = 2000;

export interface Netplay {
  readonly start: Start;
  readonly playable: Playable;
  readonly seat: number | undefined;
  readonly shown: SessionView;
  /** How far past the shown tick's start to draw. */
  readonly alpha: number;
  /** Whether it has run out of another's inputs, or is still playing through what it missed. */
  readonly isWaiting: boolean;
  /** True for the one frame in which play could go on after a long wait. That frame plays nothing. */
  readonly hasStalled: boolean;
  /** Whether it has played every tick for which it has all the inputs. */
  readonly isCaughtUp: boolean;
  readonly differsAt: number | undefined;
  /** Whether it is over for certain, or cannot go on. */
  readonly isDone: boolean;
  hearPacket(packet: Packet): void;
  hearCheck(mark: Mark): void;
  /** `read` gives the player's inputs for a tick. Without it, their clock stands still. */
  frame(nowMs: number, read?: (timeMs: number) => Inputs): GameEvent[];
  replay(name: string): Replay;
}

export function createNetplay(
  playable: Playable,
  start: Start,
  send: (bytes: Uint8Array) => void,
): Netplay {
  const { seat } = start;
  const events: GameEvent[] = [];
  const rollback = createRollback(playable, start.seed, (event) => events.push(event));
  const { known, certain, shown } = rollback;
  const checks = createChecks(rollback, playable.setup);
  const clock = createClock();
  const names = known.map((_, each) => channelsOnWire(playable, each).map(({ name }) => name));
  const newest = known.map((): Inputs => ({}));
  const unsent: Changes[] = [];
  /** Each seat's, as it last told of it. This page's own is smoothed. */
  const leads = known.map(() => 0);
  let [present, alpha, isWaiting] = [0, 1, false];
  let hasStalled = false;
  /** When it was last free to play, or was held by its own page. */
  let freeMs = Infinity;

  const hasPast = (): boolean => known.every((ticks, each) => ticks >= (start.ticks[each] ?? 0));
  const isDone = (): boolean => checks.differsAt !== undefined || certain.status().phase === 'over';
  const paceFor = (ticksAhead: number): number =>
    1 - clamp(PACE.perTick * ticksAhead, -PACE.most, PACE.most);

  function addTick(sender: number, changes: Changes): void {
    const changed = changes.flatMap((index, at) => {
      const name = at % 2 === 0 && names[sender]?.[index];
      return name ? [[name, changes[at + 1] ?? 0] as const] : [];
    });
    if (changed.length > 0) newest[sender] = { ...newest[sender], ...Object.fromEntries(changed) };
    rollback.add(sender, newest[sender] ?? {});
  }

  function changesIn(own: number, inputs: Inputs): Changes {
    return (names[own] ?? []).flatMap((name, index) => {
      const value = clamp(inputs[name] ?? 0, -MOST_VALUE, MOST_VALUE);
      return value === (newest[own]?.[name] ?? 0) ? [] : [index, value];
    });
  }

  /** Every lead includes the network's delay, so what sets one apart from the mean is its clock. */
  function playOn(own: number, nowMs: number, read: (timeMs: number) => Inputs): void {
    const lead = (): number => leadOf(own, known);
    if (lead() < MOST_AHEAD_TICKS) [hasStalled, freeMs] = [nowMs - freeMs > STALL_MS, nowMs];
    if (hasStalled) return clock.stop();
    leads[own] = lerp(leads[own] ?? 0, lead(), PACE.smoothing);
    const pace = paceFor(leads[own] - leads.reduce((sum, each) => sum + each) / leads.length);
    const frame = clock.frame(nowMs, pace);
    for (const timeMs of timesOfTicks(frame, nowMs, pace)) {
      if (lead() >= MOST_AHEAD_TICKS) break;
      const changes = changesIn(own, read(timeMs));
      unsent.push(changes);
      addTick(own, changes);
    }
    [alpha, isWaiting] = [frame.alpha, lead() >= MOST_AHEAD_TICKS];
  }

  function watchOn(nowMs: number): void {
    const sure = Math.min(...known);
    const frame = clock.frame(nowMs, paceFor(present + WATCHER_TICKS.inHand - sure));
    const isFarBehind = sure - present > WATCHER_TICKS.most;
    present = isFarBehind ? sure - WATCHER_TICKS.inHand : Math.min(sure, present + frame.ticks);
    [alpha, isWaiting] = [frame.alpha, present === sure];
  }

  function flush(own: number, isUrgent: boolean): void {
    if (unsent.length < (isUrgent ? 1 : TICKS_TO_A_PACKET)) return;
    const header = { seat: own, match: start.match, from: (known[own] ?? 0) - unsent.length };
    send(
      encodePacket({ ...header, lead: Math.round(leads[own] ?? 0) }, packTicks(unsent.splice(0))),
    );
  }

  function advance(nowMs: number, read?: (timeMs: number) => Inputs): void {
    const isBehind = present - certain.tick > CATCH_UP_TICKS_PER_FRAME;
    const before = certain.tick;
    [alpha, isWaiting] = [1, true];
    if (seat === undefined) watchOn(nowMs);
    else if (read && !isBehind) playOn(seat, nowMs, read);
    else {
      clock.stop();
      freeMs = nowMs;
    }
    if (seat !== undefined) present = known[seat] ?? 0;
    rollback.advanceTo(Math.min(present, certain.tick + CATCH_UP_TICKS_PER_FRAME));
    // What was missed is played in silence.
    if (certain.tick - before > WATCHER_TICKS.most) events.length = 0;
    if (isWaiting || shown.tick < present) alpha = 1;
  }

  return {
    start,
    playable,
    seat,
    shown,
    get alpha() {
      return alpha;
    },
    get isWaiting() {
      return isWaiting;
    },
    get hasStalled() {
      return hasStalled;
    },
    get isCaughtUp() {
      return hasPast() && certain.tick >= Math.min(...known);
    },
    get differsAt() {
      return checks.differsAt;
    },
    get isDone() {
      return isDone();
    },
    hearPacket(packet) {
      if (packet.match !== start.match) return;
      if (packet.seat !== seat) leads[packet.seat] = packet.lead;
      for (const changes of packet.ticks) addTick(packet.seat, changes);
    },
    hearCheck: (mark) => checks.hear(mark),
    frame(nowMs, read) {
      hasStalled = false;
      if (hasPast() && !isDone()) advance(nowMs, read);
      const mark = checks.update();
      if (seat !== undefined) {
        flush(seat, isWaiting || isDone());
        if (mark) send(encodeMessage({ kind: 'check', match: start.match, ...mark }));
      }
      return events.splice(0);
    },
    replay: (name) => replayOf(name, playable, rollback.recording, certain.state),
  };
}
