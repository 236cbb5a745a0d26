// Plays a replay: at any speed, a tick at a time, or from anywhere.
import type { Playable } from '../contract/game.js';
import type { Look, Surface } from '../contract/surface.js';
import { clamp } from '../contract/vectors.js';
import type { Subject } from '../inspector/inspector.js';
import { TICK_MS } from '../session/clock.js';
import { copyState } from '../session/copy.js';
import { createHistory, type ShouldYield } from '../session/history.js';
import type { Replay } from '../session/replay/replay.js';
import { createSurvey, type Survey } from '../session/survey.js';
import type { TakeOver } from './match.js';

const SPEEDS = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8] as const;
const LONGEST_FRAME_MS = 100;

export interface Viewer extends Subject {
  readonly survey: Survey;
  readonly isSurveyed: boolean;
  readonly speed: number;
  /** How far a slow seek has got, from 0 to 1. `tick` is where it is going. */
  readonly seekProgress: number | undefined;
  /** Returns the kinds of event that it played through. */
  frame(nowMs: number, shouldYield?: ShouldYield): string[];
  draw(surface: Surface, look: Look, isExact?: boolean): void;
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

export function createViewer(playable: Playable, replay: Replay): Viewer {
  const { game } = playable;
  const history = createHistory(playable, replay);
  const cursor = history.newCursor();
  const survey = createSurvey(history, replay.result);
  let target = 0;
  let seekFrom: number | undefined;
  let lastJump: Subject['lastJump'];
  let isPlaying = true;
  let isHeld = false;
  let isSurveyed = false;
  let speed = 1;
  let owedTicks = 0;
  let lastMs: number | undefined;

  function play(gapMs: number, shouldYield?: ShouldYield): string[] {
    const events = new Set<string>();
    owedTicks += (Math.min(gapMs, LONGEST_FRAME_MS) * speed) / TICK_MS;
    for (; owedTicks >= 1 && cursor.tick < replay.ticks; owedTicks--) {
      cursor.step((kind) => events.add(kind));
      // A crowd that cannot keep up plays slower, and does not fall ever further behind.
      if (shouldYield?.()) owedTicks = 1;
    }
    target = cursor.tick;
    if (target === replay.ticks) isPlaying = false;
    return [...events];
  }

  function seek(tick: number): void {
    target = clamp(Math.round(tick), 0, replay.ticks);
    lastJump = { tick: target };
    seekFrom = undefined;
    owedTicks = 0;
  }

  const canTakeOver = (): boolean =>
    cursor.tick === target && game.status(cursor.state).phase !== 'over';

  return {
    history,
    survey,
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
    get isSurveyed() {
      return isSurveyed;
    },
    get speed() {
      return speed;
    },
    get seekProgress() {
      if (cursor.tick === target) return undefined;
      return seekFrom === undefined ? 0 : (cursor.tick - seekFrom) / (target - seekFrom);
    },
    frame(nowMs, shouldYield) {
      const gapMs = nowMs - (lastMs ?? nowMs);
      if (!cursor.seek(target, shouldYield)) {
        seekFrom ??= cursor.tick;
        return [];
      }
      const events = isPlaying && !isHeld ? play(Math.max(0, gapMs), shouldYield) : [];
      lastMs = isPlaying && !isHeld ? nowMs : undefined;
      isSurveyed ||= survey.work(shouldYield);
      return events;
    },
    draw: (surface, look, isExact) =>
      game.draw(
        surface,
        cursor.state,
        look,
        isPlaying && !isHeld && !isExact ? Math.min(1, owedTicks) : 1,
      ),
    pause() {
      isPlaying = false;
    },
    hold(next) {
      isHeld = next;
    },
    resume() {
      if (target === replay.ticks) seek(0);
      isPlaying = true;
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
