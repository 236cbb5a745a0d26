// One-switch play on a page. The switch is Space, Enter, a pad's A, or a press on the field.
import { createOneSwitch, type OneSwitch } from '../../assists/one-switch.js';
import type { Controls } from '../../input/controls.js';
import { selects } from '../../menus/commands.js';
import { scan } from '../scanning.js';
import type { PlayerPage } from './player-page.js';

const PAUSE_HOLD_MS = 1200;

export interface SwitchPlay {
  /** Returns whether the switch is in use, and has taken it. */
  take(isDown: boolean, timeMs: number): boolean;
  /** Call it before each frame. */
  poll: (nowMs: number) => void;
}

export function playBySwitch({ element, player, saves, signal }: PlayerPage): SwitchPlay {
  const switches = new WeakMap<Controls, OneSwitch>();
  let heldSinceMs = Infinity;

  function current(): OneSwitch | undefined {
    const { controls } = player.mode;
    if (!saves.preferences.isOneSwitch || player.screen.kind !== 'playing') return undefined;
    if (!switches.has(controls)) switches.set(controls, createOneSwitch(controls));
    return switches.get(controls);
  }

  function press(event: Event): void {
    const target = event.target instanceof Element ? event.target : undefined;
    const isSwitch =
      event instanceof KeyboardEvent
        ? selects(event.code) && !event.repeat
        : target?.closest('.carom-stage');
    if (!isSwitch || !take(true, event.timeStamp)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function take(isDown: boolean, timeMs: number): boolean {
    const own = isDown ? current() : undefined;
    own?.press(timeMs);
    heldSinceMs = own ? performance.now() : Infinity;
    return own !== undefined;
  }

  for (const type of ['keydown', 'pointerdown'])
    element.addEventListener(type, press, { signal, capture: true });
  for (const type of ['keyup', 'pointerup', 'pointercancel', 'blur'])
    addEventListener(type, () => (heldSinceMs = Infinity), { signal });
  function choices(): HTMLElement[] {
    // In a replay one switch can only watch, and leave.
    const wanted =
      player.screen.kind === 'replay'
        ? '.carom-bar > button:first-child'
        : 'button.carom-item:not([aria-disabled])';
    return saves.preferences.isOneSwitch ? [...element.querySelectorAll<HTMLElement>(wanted)] : [];
  }
  scan(choices, signal);
  return {
    take,
    poll(nowMs) {
      current()?.frame(nowMs);
      if (nowMs - heldSinceMs < PAUSE_HOLD_MS) return;
      heldSinceMs = Infinity;
      player.send({ kind: 'pause' });
    },
  };
}
