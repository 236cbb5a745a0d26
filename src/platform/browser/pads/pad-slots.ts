// Which gamepad is whose, and what each of them is doing.
import type { Point } from '../../../physics/index.js';
import { createAxesReader, type AxesReader } from './pad-axes.js';

/** Their places in the standard layout. */
const ACTION_BUTTONS = { select: 0, second: 1, third: 2, fourth: 3, fifth: 4, sixth: 5 };
const BUTTONS = { ...ACTION_BUTTONS, start: 9, up: 12, down: 13, left: 14, right: 15 };
const REAL_MOVE = 0.3;

export type PadButton = keyof typeof BUTTONS;

// `Object.keys` forgets which keys they are.
export const PAD_BUTTONS = Object.keys(BUTTONS) as PadButton[];

export interface PadReading {
  stick: Point;
  pressed: readonly PadButton[];
}

export interface PadSlots {
  /** One for each slot. A pad keeps its slot, and so its player, when another is unplugged. */
  read(pads: readonly Gamepad[], nowMs: number): (PadReading | undefined)[];
  /** Whether a pad that had a slot at the last reading has gone. */
  isAnyMissing(pads: readonly Gamepad[]): boolean;
}

export function createPadSlots(): PadSlots {
  let slots: (number | undefined)[] = [];
  let readers = new Map<number, AxesReader>();

  function readPad(pad: Gamepad, nowMs: number): PadReading {
    const readAxes = readers.get(pad.index) ?? createAxesReader(pad.mapping === 'standard');
    readers.set(pad.index, readAxes);
    const { stick, hat } = readAxes(pad.axes, nowMs);
    const ways: Partial<Record<PadButton, boolean>> = {
      left: hat.x < 0,
      right: hat.x > 0,
      up: hat.y < 0,
      down: hat.y > 0,
    };
    const pressed = PAD_BUTTONS.filter((each) => ways[each] || pad.buttons[BUTTONS[each]]?.pressed);
    return { stick, pressed };
  }

  function slot(index: number): void {
    const free = slots.indexOf(undefined);
    if (!slots.includes(index)) slots[free < 0 ? slots.length : free] = index;
  }

  return {
    read(pads, nowMs) {
      slots = slots.map((index) => (isAmong(pads, index) ? index : undefined));
      readers = new Map([...readers].filter(([index]) => isAmong(pads, index)));
      const readings = new Map<number | undefined, PadReading>();
      for (const pad of pads) {
        const reading = readPad(pad, nowMs);
        readings.set(pad.index, reading);
        // Pedals and some keyboards call themselves gamepads, and must not take a player's slot.
        if (pad.mapping === 'standard' || isInUse(reading)) slot(pad.index);
      }
      return slots.map((index) => readings.get(index));
    },
    isAnyMissing: (pads) => slots.some((index) => index !== undefined && !isAmong(pads, index)),
  };
}

function isAmong(pads: readonly Gamepad[], index: number | undefined): boolean {
  return pads.some((pad) => pad.index === index);
}

function isInUse({ stick, pressed }: PadReading): boolean {
  return pressed.length > 0 || Math.hypot(stick.x, stick.y) > REAL_MOVE;
}
