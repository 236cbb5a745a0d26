import { clamp } from '../../contract/vectors.js';
import type { Pointer, Pointers } from '../../input/pointers.js';
import type { FieldCanvas } from '../../platform/browser/field-canvas.js';
import type { MouseCapture } from './mouse-capture.js';
import type { PlayerPage } from './player-page.js';

/** A notch of any mouse wheel is at least this many pixels; a touchpad gives less at a time. */
const WHEEL_PIXELS_PER_CLICK = 40;

/** A mouse steers wherever it is, and a finger from anywhere in `element`. */
export function listenToPointer(
  { element, player, signal }: PlayerPage,
  canvas: FieldCanvas,
  capture: MouseCapture,
): void {
  const isInPlay = (): boolean => player.screen.kind === 'playing';
  const pointers = (): Pointers => player.mode.controls.pointers;
  const pointerOf = (event: PointerEvent): Pointer => ({
    ...canvas.locate(capture.placeOf(event)),
    id: event.pointerId,
    isFinger: event.pointerType !== 'mouse',
    timeMs: event.timeStamp,
  });

  function onDown(event: PointerEvent): void {
    if (!isInPlay() || event.button !== 0 || isOnControl(event)) return;
    pointers().pointerDown(pointerOf(event));
    capture.onPress(event);
  }

  function onMove(event: PointerEvent): void {
    if (isInPlay() && (event.buttons !== 0 || !isOnControl(event)))
      pointers().pointerMove(pointerOf(event));
  }

  function onUp(event: PointerEvent): void {
    if (isInPlay()) pointers().pointerUp(pointerOf(event));
  }

  // Otherwise a quick swipe starts an unseen fling, and the next tap on a button only stops it.
  function onTouchMove(event: TouchEvent): void {
    if (isInPlay() && event.cancelable && !isOnControl(event)) event.preventDefault();
  }

  function onWheel(event: WheelEvent): void {
    const usesWheel = player.mode.controls.channels.some((channel) => 'dragUnits' in channel);
    if (!isInPlay() || !usesWheel || event.ctrlKey || isOnControl(event)) return;
    event.preventDefault();
    pointers().turnWheel(clamp((event.deltaY + event.deltaX) / WHEEL_PIXELS_PER_CLICK, -1, 1));
  }

  element.addEventListener('pointerdown', onDown, { signal });
  element.addEventListener('touchmove', onTouchMove, { signal, passive: false });
  element.addEventListener('wheel', onWheel, { signal, passive: false });
  addEventListener('pointermove', onMove, { signal });
  addEventListener('pointerup', onUp, { signal });
  addEventListener('pointercancel', (event) => pointers().pointerCancel(event.pointerId), {
    signal,
  });
}

function isOnControl({ target }: Event): boolean {
  return target instanceof Element && target.closest('button, label, aside') !== null;
}
