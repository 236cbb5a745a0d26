// Gamepads, plugged in at any time, by the standard layout's buttons.
import { clamp } from '../../../contract/vectors.js';

/** A stick at rest may read a little, and a worn one more. */
const DEAD_ZONE = 0.2;
/** A stick counts as an arrow from the first of these, until it is back inside the second. */
const ARROW = { on: 0.6, off: 0.4 };
const BUTTONS = { select: 0, back: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };
const RUMBLE_MS = { least: 40, more: 160 };

export type PadButton = keyof typeof BUTTONS;

export interface PadListener {
  /** Pads are numbered from 0, in the order in which they came. */
  press(button: PadButton, isDown: boolean, pad: number, nowMs: number): void;
  /** Once a frame. Each stick is from −1 to 1, and the cross counts as one. */
  frame?(sticks: readonly { x: number; y: number }[], nowMs: number): void;
  onUnplugged?(): void;
}

/** Each pad keeps its number, and so its player, when another is unplugged. */
let seats: (number | undefined)[] = [];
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

/** Returns a function that reads them at once. It also does so each frame, while there is a pad. */
export function listenToGamepads(
  listener: PadListener,
  signal: AbortSignal,
): (nowMs: number) => void {
  let isWatching = false;

  function seatPads(pads: readonly Gamepad[]): (Gamepad | undefined)[] {
    seats = seats.map((index) => pads.find((pad) => pad.index === index)?.index);
    for (const { index } of pads) {
      const free = seats.indexOf(undefined);
      if (!seats.includes(index)) seats[free < 0 ? seats.length : free] = index;
    }
    return seats.map((index) => pads.find((pad) => pad.index === index));
  }

  function readPad(
    pad: Gamepad | undefined,
    seat: number,
    nowMs: number,
  ): { x: number; y: number } {
    const [x = 0, y = 0] = pad?.axes ?? [];
    const isPressed = (button: PadButton): boolean =>
      pad?.buttons[BUTTONS[button]]?.pressed ?? false;
    const leans: Partial<Record<PadButton, number>> = { left: -x, right: x, up: -y, down: y };
    // `Object.keys` forgets which keys they are.
    for (const button of Object.keys(BUTTONS) as PadButton[]) {
      const wasDown = held.has(`${seat}${button}`);
      const isDown = isPressed(button) || (leans[button] ?? 0) > (wasDown ? ARROW.off : ARROW.on);
      if (isDown === wasDown) continue;
      held[isDown ? 'add' : 'delete'](`${seat}${button}`);
      listener.press(button, isDown, seat, nowMs);
    }
    const lean = (value: number, less: PadButton, more: PadButton): number =>
      Number(isPressed(more)) - Number(isPressed(less)) ||
      Math.sign(value) * clamp((Math.abs(value) - DEAD_ZONE) / (0.9 - DEAD_ZONE), 0, 1);
    return { x: lean(x, 'left', 'right'), y: lean(y, 'up', 'down') };
  }

  function read(nowMs: number): void {
    if (!isWatching || signal.aborted) return;
    const pads = connected();
    const sticks = seatPads(pads).map((pad, seat) => readPad(pad, seat, nowMs));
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
  addEventListener('gamepaddisconnected', () => listener.onUnplugged?.(), { signal });
  if (hasGamepad()) watch();
  return read;
}
