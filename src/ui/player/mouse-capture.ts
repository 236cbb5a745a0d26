// When a game has the mouse to itself: from a click in play until the next pause.
import type { Channel } from '../../contract/channels.js';
import type { Point } from '../../physics/index.js';
import { createPointerLock } from '../../platform/browser/pointer-lock.js';
import type { LazyInspector } from '../inspector/lazy-inspector.js';
import { followView, type PlayerPage } from './player-page.js';

export interface MouseCapture {
  /** Call it for each press in play. */
  onPress(event: PointerEvent): void;
  /** Where in the window a pointer is, captured or not. */
  placeOf(event: PointerEvent): Point;
}

export function captureMouse(
  page: PlayerPage,
  canvas: HTMLCanvasElement,
  inspector: LazyInspector,
): MouseCapture {
  const { element, player, saves, signal } = page;
  const lock = createPointerLock(
    canvas,
    { onChange: showMarker, onLost: () => player.send({ kind: 'pause' }) },
    signal,
  );
  const isWanted = (): boolean =>
    player.screen.kind === 'playing' &&
    saves.preferences.capturesMouse &&
    !inspector.isOpen &&
    suitsCapture(player.mode.controls.channels);

  /** A game in which things are picked by a click needs to show where that click would be. */
  function showMarker(): void {
    const marker = element.querySelector<HTMLElement>('.carom-pointer');
    const { place } = lock;
    if (!marker) return;
    marker.hidden = !place || !player.mode.controls.channels.some(({ kind }) => kind === 'press');
    if (place) Object.assign(marker.style, { left: `${place.x}px`, top: `${place.y}px` });
  }

  followView(page, () => isWanted() || lock.release());
  return {
    onPress(event) {
      if (event.pointerType === 'mouse' && isWanted()) lock.capture(event);
    },
    placeOf: ({ pointerType, clientX, clientY }) =>
      (pointerType === 'mouse' && lock.place) || { x: clientX, y: clientY },
  };
}

/** The mouse must steer a paddle, and not be needed for a flick, a slider or a drawn button. */
function suitsCapture(channels: readonly Channel[]): boolean {
  return (
    channels.some(
      (channel) => channel.kind === 'position' && (!channel.zone || channel.zone.hasMouse),
    ) &&
    !channels.some(({ kind }) => kind === 'flick' || kind === 'setting') &&
    !channels.some((channel) => channel.kind === 'button' && channel.zone)
  );
}
