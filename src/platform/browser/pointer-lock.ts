// Captures the mouse, so that it cannot overshoot the window and click on something else.
import { clamp } from '../../contract/vectors.js';
import type { Point } from '../../physics/index.js';

/** Some browsers also send the Escape that freed the mouse, which would then count twice. */
const ESCAPE_ECHO_MS = 150;

export interface PointerLock {
  /** Where the pointer would be in the window, while it is captured. */
  readonly place: Point | undefined;
  /** Call it during a press. If the browser refuses, the mouse goes on working as usual. */
  capture(press: MouseEvent): void;
  release(): void;
}

export interface PointerLockListener {
  /** It has been captured, moved or released. */
  onChange(): void;
  /** The browser has taken it back, as it does for Escape. */
  onLost(): void;
}

/** The captured pointer stays within `area`. */
export function createPointerLock(
  area: Element,
  listener: PointerLockListener,
  signal: AbortSignal,
): PointerLock {
  /** It is there from the request until the release. */
  let place: Point | undefined;
  let lostMs = -Infinity;
  const isLocked = (): boolean => document.pointerLockElement === area;

  function moveTo(x: number, y: number): void {
    const { left, right, top, bottom } = area.getBoundingClientRect();
    place = { x: clamp(x, left, right), y: clamp(y, top, bottom) };
  }

  function onMove({ pointerType, clientX, clientY, movementX, movementY }: PointerEvent): void {
    if (!place || pointerType !== 'mouse') return;
    if (isLocked()) moveTo(place.x + movementX, place.y + movementY);
    else moveTo(clientX, clientY);
    listener.onChange();
  }

  function release(): void {
    place = undefined;
    if (isLocked()) document.exitPointerLock();
  }

  function onLockChange(): void {
    // It may be granted only after the play that asked for it has stopped.
    if (!place) release();
    else if (!isLocked()) {
      [place, lostMs] = [undefined, performance.now()];
      listener.onLost();
    }
    listener.onChange();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.code === 'Escape' && performance.now() - lostMs < ESCAPE_ECHO_MS)
      event.stopImmediatePropagation();
  }

  addEventListener('pointermove', onMove, { signal, capture: true });
  addEventListener('keydown', onKeyDown, { signal, capture: true });
  document.addEventListener('pointerlockchange', onLockChange, { signal });
  document.addEventListener('pointerlockerror', release, { signal });
  signal.addEventListener('abort', release);

  return {
    get place() {
      return isLocked() ? place : undefined;
    },
    capture({ clientX, clientY }) {
      if (document.pointerLockElement || !('requestPointerLock' in document.body)) return;
      moveTo(clientX, clientY);
      // Only newer browsers return a promise. All of them report a refusal by an event.
      Promise.resolve(area.requestPointerLock()).catch(() => undefined);
    },
    release,
  };
}
