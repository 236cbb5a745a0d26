import { distanceBetween } from '../../contract/vectors.js';

const DOUBLE_PRESS = { ms: 400, pixels: 10 };

/** Swallows the second half of a double click or tap whose first half changed the screen. */
export function guardDoublePress(
  element: HTMLElement,
  currentScreen: () => unknown,
  signal: AbortSignal,
): void {
  let last: { event: PointerEvent; screen: unknown } | undefined;
  let isSwallowing = false;

  function onDown(event: PointerEvent): void {
    isSwallowing =
      last !== undefined &&
      last.screen !== currentScreen() &&
      event.timeStamp - last.event.timeStamp < DOUBLE_PRESS.ms &&
      distanceBetween(event, last.event) < DOUBLE_PRESS.pixels;
    last = { event, screen: currentScreen() };
    if (isSwallowing) event.stopPropagation();
  }

  function onClick(event: MouseEvent): void {
    // A click that a key made has a `detail` of 0.
    if (isSwallowing && event.detail > 0) event.stopPropagation();
  }

  element.addEventListener('pointerdown', onDown, { capture: true, signal });
  element.addEventListener('click', onClick, { capture: true, signal });
}
