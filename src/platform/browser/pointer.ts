import type { Player } from '../../player/player.js';
import type { FieldCanvas } from './field-canvas.js';

/** A mouse steers wherever it is, and a finger from anywhere on the stage. */
export function listenToPointer(
  stage: HTMLElement,
  canvas: FieldCanvas,
  player: Player,
  signal: AbortSignal,
): void {
  /** Fingers that came down during play, and not on a menu that has closed since. */
  const fingers = new Set<number>();
  const isFinger = ({ pointerType }: PointerEvent): boolean => pointerType !== 'mouse';

  function onDown(event: PointerEvent): void {
    if (player.screen !== 'game' || event.button !== 0) return;
    player.controls.point(canvas.locate(event));
    if (isFinger(event)) fingers.add(event.pointerId);
    else player.controls.tap(event.timeStamp);
  }

  function onMove(event: PointerEvent): void {
    if (player.screen !== 'game' || (isFinger(event) && !fingers.has(event.pointerId))) return;
    player.controls.point(canvas.locate(event));
  }

  // A finger serves as it lifts, so that it can place the paddle first.
  function onUp(event: PointerEvent): void {
    if (fingers.delete(event.pointerId) && player.screen === 'game')
      player.controls.tap(event.timeStamp);
  }

  stage.addEventListener('pointerdown', onDown, { signal });
  addEventListener('pointermove', onMove, { signal });
  addEventListener('pointerup', onUp, { signal });
  addEventListener('pointercancel', ({ pointerId }) => fingers.delete(pointerId), { signal });
}
