// Decides whether a press was meant for the screen on show, or for the one before it.
import { distanceBetween } from '../../../contract/vectors.js';
import type { Button } from '../../../input/controller.js';
import { KEY_COMMANDS, pauses } from '../../../menus/commands.js';
import type { Point } from '../../../physics/index.js';

/** The two halves of a double press are no further apart than this. */
const DOUBLE_MS = { key: 300, pointer: 400 };
const DOUBLE_PIXELS = { mouse: 10, finger: 40 };
/** A run of quick presses is dropped for no longer than this, so that hammering gets through. */
const LONGEST_RUN_MS = 1000;
/** Someone who is playing needs this long to notice that a menu has come. */
const REACTION_MS = 500;
/** Someone who has touched no control for this long is only watching. */
const IDLE_MS = 2000;

export type ScreenKind = 'play' | 'menu';

export type Press = { timeMs: number } & (
  | { device: 'key'; code: string; isRepeat?: boolean }
  | { device: 'button'; button: Button }
  | { device: 'mouse' | 'finger'; place: Point }
);

export interface PressFilter {
  /** Counts the screens that have been shown. */
  readonly screen: number;
  show(kind: ScreenKind, timeMs: number): void;
  admits(press: Press): boolean;
  /** A control has moved without being pressed. */
  stir(timeMs: number, isPointer?: boolean): void;
  /** The player has stopped playing of their own accord, so a menu will be no surprise. */
  rest(): void;
}

export function createPressFilter(): PressFilter {
  let screen = 0;
  let kind: ScreenKind = 'menu';
  let shownMs = -Infinity;
  let playedMs = -Infinity;
  let pointedMs = -Infinity;
  let surprisedMs = -Infinity;
  let last: { press: Press; screen: number } | undefined;
  /** The screen that each key was last meant for. */
  const screenOfKey = new Map<string, number>();

  function isSecondHalf(press: Press): boolean {
    if (!last || last.screen === screen || press.timeMs - shownMs > LONGEST_RUN_MS) return false;
    const first = last.press;
    const gapMs = press.timeMs - first.timeMs;
    // In play a key is always meant, and so is Escape twice, which goes back two screens.
    if (!('place' in press))
      return (
        kind === 'menu' &&
        [first, press].every((each) => meaningOf(each) === 'select') &&
        gapMs < DOUBLE_MS.key
      );
    return (
      first.device === press.device &&
      gapMs < DOUBLE_MS.pointer &&
      distanceBetween(first.place, press.place) < DOUBLE_PIXELS[press.device]
    );
  }

  function stir(timeMs: number, isPointer = false): void {
    if (kind !== 'play') return;
    playedMs = timeMs;
    if (isPointer) pointedMs = timeMs;
  }

  function rest(): void {
    playedMs = pointedMs = surprisedMs = -Infinity;
  }

  return {
    get screen() {
      return screen;
    },
    show(next, timeMs) {
      if (next === 'play') rest();
      else if (kind === 'play' && timeMs - playedMs < IDLE_MS) surprisedMs = timeMs;
      [kind, shownMs] = [next, timeMs];
      screen++;
    },
    admits(press) {
      const isPointer = 'place' in press;
      if (press.device === 'key' && press.isRepeat) {
        if (!pauses(meaningOf(press))) stir(press.timeMs);
        return kind === 'play' || screenOfKey.get(press.code) === screen;
      }
      if (pauses(meaningOf(press)) && kind === 'play') rest();
      else stir(press.timeMs, isPointer);
      // Someone who was playing by keys, and reaches for the pointer, has seen the menu.
      const wasInHand = !isPointer || surprisedMs - pointedMs < IDLE_MS;
      const isStray =
        isSecondHalf(press) || (wasInHand && press.timeMs - surprisedMs < REACTION_MS);
      // In a menu, a stray press belongs to the screen before, and so will a third.
      const meantFor = isStray && kind === 'menu' ? screen - 1 : screen;
      last = { press, screen: meantFor };
      if (press.device === 'key') screenOfKey.set(press.code, meantFor);
      return !isStray;
    },
    stir,
    rest,
  };
}

function meaningOf(press: Press): string | undefined {
  if (press.device === 'button') return press.button;
  return press.device === 'key' ? KEY_COMMANDS[press.code] : undefined;
}
