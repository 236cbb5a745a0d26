// Plays a replay: at any speed, a tick at a time, or from anywhere.
import type { Playable } from '../../contract/game.js';
import { clamp } from '../../contract/vectors.js';
import type { Subject } from '../../inspector/inspector.js';
import { createClock } from '../../session/clock.js';
import { copyState } from '../../session/copy.js';
import { createHistory, type ShouldYield } from '../../session/history.js';
import type { Replay } from '../../session/replay/replay.js';
import { createVerifier, type Verifier } from '../../session/replay/verifier.js';
import type { GameEvent, SessionView } from '../../session/session.js';
import { createEventQueue } from './event-queue.js';
import type { TakeOver } from './match.js';
import type { TickSource } from './tick-source.js';

const SPEEDS = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8] as const;
/** Any faster, and the sounds run together. */
const FASTEST_WITH_SOUND = 2;

export interface ReplaySource extends Subject, TickSource {
  readonly kind: 'replay';
  readonly replay: Replay;
  readonly verifier: Verifier;
  readonly isVerified: boolean;
  readonly speed: number;
  /** How far a slow seek has got, from 0 to 1. `tick` is where it is going. */
  readonly seekProgress: number | undefined;
  /** Whether it is playing, seeking or still being verified. */
  readonly isWorking: boolean;
  pause(): void;
  /** While it is held it waits, and it plays on afterwards if it was playing. */
  hold(isHeld: boolean): void;
  seek(tick: number): void;
  /** By so many steps of `SPEEDS`. */
  changeSpeed(by: number): void;
  /** `undefined` where there is nothing to play on from. */
  takeOver(): TakeOver | undefined;
  canTakeOver(): boolean;
}

export function createReplaySource(
  playable: Playable,
  replay: Replay,
  newTimeSlice?: () => ShouldYield,
): ReplaySource {
  const { game } = playable;
  const history = createHistory(playable, replay);
  const cursor = history.newCursor();
  const verifier = createVerifier(history, replay.result);
  const events = createEventQueue();
  let session = viewOfCursor();
  let target = 0;
  let seekFrom: number | undefined;
  let lastJump: Subject['lastJump'];
  let isPlaying = true;
  let isHeld = false;
  let isVerified = false;
  let speed = 1;
  const clock = createClock();
  let alpha = 1;

  function viewOfCursor(): SessionView {
    return {
      game,
      get state() {
        return cursor.state;
      },
      get tick() {
        return cursor.tick;
      },
      status: () => game.status(cursor.state),
    };
  }

  function play(ticks: number, shouldYield?: ShouldYield): GameEvent[] {
    const end = Math.min(cursor.tick + ticks, replay.ticks);
    while (cursor.tick < end) {
      const { tick } = cursor;
      cursor.step((kind, x, y, subject) => events.add({ tick, kind, x, y, subject }));
      // A crowd that cannot keep up plays slower, and does not fall ever further behind.
      if (shouldYield?.()) break;
    }
    target = cursor.tick;
    if (target === replay.ticks) isPlaying = false;
    return events.take();
  }

  function seek(tick: number): void {
    target = clamp(Math.round(tick), 0, replay.ticks);
    lastJump = { tick: target };
    seekFrom = undefined;
    clock.stop();
  }

  const canTakeOver = (): boolean =>
    cursor.tick === target && game.status(cursor.state).phase !== 'over';

  return {
    kind: 'replay',
    replay,
    get session() {
      return session;
    },
    get alpha() {
      return isPlaying && !isHeld ? alpha : 1;
    },
    get isSilent() {
      return speed > FASTEST_WITH_SOUND;
    },
    get isWorking() {
      return isPlaying || !isVerified || cursor.tick !== target;
    },
    history,
    verifier,
    get state() {
      return cursor.state;
    },
    get tick() {
      return target;
    },
    get isPlaying() {
      return isPlaying;
    },
    get lastJump() {
      return lastJump;
    },
    get isVerified() {
      return isVerified;
    },
    get speed() {
      return speed;
    },
    get seekProgress() {
      if (cursor.tick === target) return undefined;
      return seekFrom === undefined ? 0 : (cursor.tick - seekFrom) / (target - seekFrom);
    },
    advance(nowMs, pace) {
      const shouldYield = newTimeSlice?.();
      if (cursor.tick !== target) {
        const hasArrived = cursor.seek(target, shouldYield);
        session = viewOfCursor();
        seekFrom ??= cursor.tick;
        if (!hasArrived) return [];
      }
      const frame = clock.frame(nowMs, isPlaying && !isHeld ? speed * pace : 0);
      const played = play(frame.ticks, shouldYield);
      alpha = frame.alpha;
      isVerified ||= verifier.work(shouldYield);
      return played;
    },
    pause() {
      isPlaying = false;
    },
    hold(next) {
      isHeld = next;
    },
    resume() {
      if (target === replay.ticks) seek(0);
      isPlaying = true;
      clock.stop();
    },
    seek,
    stopAt(tick) {
      isPlaying = false;
      seek(tick);
    },
    changeSpeed(by) {
      speed =
        SPEEDS[clamp(SPEEDS.findIndex((each) => each === speed) + by, 0, SPEEDS.length - 1)] ?? 1;
    },
    canTakeOver,
    takeOver: () =>
      canTakeOver()
        ? { playable, recording: replay, tick: target, state: copyState(cursor.state) }
        : undefined,
  };
}
