// Gamepads, plugged in at any time.
import { clamp } from '../../../contract/vectors.js';
import type { Point } from '../../../physics/index.js';
import { admitsButton, markSteering } from '../presses/press-guard.js';
import { createPadSlots, PAD_BUTTONS, type PadButton, type PadReading } from './pad-slots.js';

/** A stick counts as an arrow from the first of these, until it is back inside the second. */
const ARROW = { on: 0.6, off: 0.4 };
/** A stick at rest may read a little, and a worn one more. */
const DEAD_ZONE = 0.2;
const UNPLUGGED: PadReading = { stick: { x: 0, y: 0 }, pressed: [] };
const RUMBLE_MS = { least: 40, more: 160 };

export type { PadButton };

export interface PadListener {
  /** Pads are numbered from 0, in the order in which they came. */
  press(button: PadButton, isDown: boolean, pad: number, nowMs: number): void;
  /** Once a frame. Each stick is from −1 to 1, and the cross counts as one. */
  frame?(sticks: readonly Point[], nowMs: number): void;
  onUnplugged?(): void;
}

const slots = createPadSlots();
/** What is down outlasts a page, so that one press never works two. */
const held = new Set<string>();

/** A page without HTTPS, or in a frame, may have none of this. */
function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

export function hasGamepad(): boolean {
  return connected().length > 0;
}

export function rumble(strength: number): void {
  const duration = RUMBLE_MS.least + RUMBLE_MS.more * strength;
  const effect = { duration, strongMagnitude: strength ** 2, weakMagnitude: strength };
  for (const pad of connected() as Partial<Gamepad>[])
    pad.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => undefined);
}

function leanOf({ stick, pressed }: PadReading): Point {
  const lean = (value: number, less: PadButton, more: PadButton): number =>
    Number(pressed.includes(more)) - Number(pressed.includes(less)) ||
    Math.sign(value) * clamp((Math.abs(value) - DEAD_ZONE) / (0.9 - DEAD_ZONE), 0, 1);
  return { x: lean(stick.x, 'left', 'right'), y: lean(stick.y, 'up', 'down') };
}

/** Returns a function that reads them at once. It also does so each frame, while there is a pad. */
export function listenToGamepads(
  listener: PadListener,
  signal: AbortSignal,
): (nowMs: number) => void {
  let isWatching = false;

  function tellPresses({ stick, pressed }: PadReading, slot: number, nowMs: number): void {
    const { x, y } = stick;
    const leans: Partial<Record<PadButton, number>> = { left: -x, right: x, up: -y, down: y };
    for (const button of PAD_BUTTONS) {
      const wasDown = held.has(`${slot}${button}`);
      const isDown =
        pressed.includes(button) || (leans[button] ?? 0) > (wasDown ? ARROW.off : ARROW.on);
      if (isDown === wasDown) continue;
      held[isDown ? 'add' : 'delete'](`${slot}${button}`);
      if (!isDown || admitsButton(button)) listener.press(button, isDown, slot, nowMs);
    }
  }

  function read(nowMs: number): void {
    if (!isWatching || signal.aborted) return;
    const pads = connected();
    if (slots.isAnyMissing(pads)) listener.onUnplugged?.();
    const readings = slots.read(pads, nowMs).map((pad) => pad ?? UNPLUGGED);
    const sticks = readings.map(leanOf);
    // First, so that a pause which is asked for while steering is known to be no surprise.
    if (sticks.some(({ x, y }) => x !== 0 || y !== 0)) markSteering();
    readings.forEach((pad, slot) => tellPresses(pad, slot, nowMs));
    listener.frame?.(sticks, nowMs);
    isWatching = pads.length > 0;
  }

  function watch(): void {
    if (isWatching) return;
    isWatching = true;
    requestAnimationFrame(function frame(nowMs) {
      read(nowMs);
      if (isWatching && !signal.aborted) requestAnimationFrame(frame);
    });
  }

  addEventListener('gamepadconnected', watch, { signal });
  addEventListener('gamepaddisconnected', () => read(performance.now()), { signal });
  if (hasGamepad()) watch();
  return read;
}
