// One-switch play on a page. The switch is Space, Enter, or a press on the field.
import { createOneSwitch, type OneSwitch } from '../../assists/one-switch.js';
import type { Controls } from '../../controls/controls.js';
import { SELECT_KEYS } from '../../menus/keys.js';
import { scan } from './scanning.js';
import type { StageHost } from './stage-host.js';

const PAUSE_HOLD_MS = 1200;

export function playBySwitch({ element, player, saves, onFrame, signal }: StageHost): void {
  const switches = new WeakMap<Controls, OneSwitch>();
  let heldSinceMs = Infinity;

  function current(): OneSwitch | undefined {
    const { controls, channels, screen } = player;
    if (!saves.preferences.isOneSwitch || screen !== 'game') return undefined;
    if (!switches.has(controls)) switches.set(controls, createOneSwitch(controls, channels));
    return switches.get(controls);
  }

  function press(event: Event): void {
    const target = event.target instanceof Element ? event.target : undefined;
    const isSwitch =
      event instanceof KeyboardEvent
        ? SELECT_KEYS.includes(event.code) && !event.repeat
        : target?.closest('.carom-stage');
    const own = isSwitch && current();
    if (!own) return;
    event.preventDefault();
    event.stopPropagation();
    own.press(event.timeStamp);
    heldSinceMs = performance.now();
  }

  for (const type of ['keydown', 'pointerdown'])
    element.addEventListener(type, press, { signal, capture: true });
  for (const type of ['keyup', 'pointerup', 'pointercancel', 'blur'])
    addEventListener(type, () => (heldSinceMs = Infinity), { signal });
  onFrame.add((nowMs) => {
    current()?.frame(nowMs);
    if (nowMs - heldSinceMs < PAUSE_HOLD_MS) return;
    heldSinceMs = Infinity;
    player.pause();
  });
  scan(
    () =>
      saves.preferences.isOneSwitch
        ? [...element.querySelectorAll<HTMLElement>('button.carom-item:not([aria-disabled])')]
        : [],
    signal,
  );
}
