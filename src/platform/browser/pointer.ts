import { clamp } from '../../contract/vectors.js';
import type { Pointer } from '../../controls/controls.js';
import type { Player } from '../../player/interface.js';
import type { FieldCanvas } from './field-canvas.js';
import type { MouseCapture } from './mouse-capture.js';

/** A notch of any mouse wheel is at least this many pixels; a touchpad gives less at a time. */
const WHEEL_PIXELS_PER_CLICK = 40;

/** A mouse steers wherever it is, and a finger from anywhere in `element`. */
export function listenToPointer(
  element: HTMLElement,
  canvas: FieldCanvas,
  player: Player,
  capture: MouseCapture,
  signal: AbortSignal,
): void {
  const isInPlay = (): boolean => player.screen === 'game';
  const pointerOf = (event: PointerEvent): Pointer => ({
    ...canvas.locate(capture.placeOf(event)),
    id: event.pointerId,
    isFinger: event.pointerType !== 'mouse',
    timeMs: event.timeStamp,
  });

  function onDown(event: PointerEvent): void {
    if (!isInPlay() || event.button !== 0 || isOnControl(event)) return;
    player.controls.pointerDown(pointerOf(event));
    capture.onPress(event);
  }

  function onMove(event: PointerEvent): void {
    if (isInPlay() && (event.buttons !== 0 || !isOnControl(event)))
      player.controls.pointerMove(pointerOf(event));
  }

  function onUp(event: PointerEvent): void {
    if (isInPlay()) player.controls.pointerUp(pointerOf(event));
  }

  // Otherwise a quick swipe starts an unseen fling, and the next tap on a button only stops it.
  function onTouchMove(event: TouchEvent): void {
    if (isInPlay() && event.cancelable && !isOnControl(event)) event.preventDefault();
  }

  function onWheel(event: WheelEvent): void {
    const usesWheel = player.channels.some((channel) => 'dragUnits' in channel);
    if (!isInPlay() || !usesWheel || event.ctrlKey || isOnControl(event)) return;
    event.preventDefault();
    player.controls.turnWheel(clamp((event.deltaY + event.deltaX) / WHEEL_PIXELS_PER_CLICK, -1, 1));
  }

  element.addEventListener('pointerdown', onDown, { signal });
  element.addEventListener('touchmove', onTouchMove, { signal, passive: false });
  element.addEventListener('wheel', onWheel, { signal, passive: false });
  addEventListener('pointermove', onMove, { signal });
  addEventListener('pointerup', onUp, { signal });
  addEventListener('pointercancel', ({ pointerId }) => player.controls.pointerCancel(pointerId), {
    signal,
  });
}

function isOnControl({ target }: Event): boolean {
  return target instanceof Element && target.closest('button, label, aside') !== null;
}
