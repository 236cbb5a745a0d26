// When a game has the mouse to itself: from a click in play until the next pause.
import type { Channel } from '../../contract/channels.js';
import type { Point } from '../../physics/index.js';
import { createPointerLock } from './pointer-lock.js';
import type { Shown } from './shell.js';
import type { StageHost } from './stage-host.js';

export interface MouseCapture {
  /** Call it for each press in play. */
  onPress(event: PointerEvent): void;
  /** Where in the window a pointer is, captured or not. */
  placeOf(event: PointerEvent): Point;
}

export function captureMouse(stage: StageHost, shown: Shown): MouseCapture {
  const { element, player, saves, signal } = stage;
  const lock = createPointerLock(
    shown.canvas,
    { onChange: showMarker, onLost: () => player.pause() },
    signal,
  );
  const isWanted = (): boolean =>
    player.screen === 'game' &&
    saves.preferences.capturesMouse &&
    !shown.isInspecting() &&
    suitsCapture(player.channels);

  /** A game in which things are picked by a click needs to show where that click would be. */
  function showMarker(): void {
    const marker = element.querySelector<HTMLElement>('.carom-pointer');
    const { place } = lock;
    if (!marker) return;
    marker.hidden = !place || !player.channels.some(({ kind }) => kind === 'press');
    if (place) Object.assign(marker.style, { left: `${place.x}px`, top: `${place.y}px` });
  }

  const follow = (): void => void (isWanted() || lock.release());
  stage.onUpdate.add(follow);
  // Opening the inspector is not an update of the stage.
  stage.onFrame.add(follow);
  return {
    onPress(event) {
      if (event.pointerType === 'mouse' && isWanted()) lock.capture(event);
    },
    placeOf: ({ pointerType, clientX, clientY }) =>
      (pointerType === 'mouse' && lock.place) || { x: clientX, y: clientY },
  };
}

/** The mouse must steer a paddle, and not be needed for a flick or a slider. */
function suitsCapture(channels: readonly Channel[]): boolean {
  return (
    channels.some((channel) => channel.kind === 'position' && channel.zone?.hasMouse !== false) &&
    !channels.some(({ kind }) => kind === 'flick' || kind === 'setting')
  );
}
