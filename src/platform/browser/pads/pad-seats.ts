// Which gamepad is whose, and what each of them is doing.
import type { Point } from '../../../physics/index.js';
import { createAxesReader, type AxesReader } from './pad-axes.js';

/** Their places in the standard layout. */
const BUTTONS = { select: 0, back: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };
const REAL_MOVE = 0.3;

export type PadButton = keyof typeof BUTTONS;

// `Object.keys` forgets which keys they are.
export const PAD_BUTTONS = Object.keys(BUTTONS) as PadButton[];

export interface PadReading {
  stick: Point;
  pressed: readonly PadButton[];
}

export interface PadSeats {
  /** One for each seat. A pad keeps its seat, and so its player, when another is unplugged. */
  read(pads: readonly Gamepad[], nowMs: number): (PadReading | undefined)[];
  /** Whether a pad that had a seat at the last reading has gone. */
  isAnyMissing(pads: readonly Gamepad[]): boolean;
}

export function createPadSeats(): PadSeats {
  let seats: (number | undefined)[] = [];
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

  function seat(index: number): void {
    const free = seats.indexOf(undefined);
    if (!seats.includes(index)) seats[free < 0 ? seats.length : free] = index;
  }

  return {
    read(pads, nowMs) {
      seats = seats.map((index) => (isAmong(pads, index) ? index : undefined));
      readers = new Map([...readers].filter(([index]) => isAmong(pads, index)));
      const readings = new Map<number | undefined, PadReading>();
      for (const pad of pads) {
        const reading = readPad(pad, nowMs);
        readings.set(pad.index, reading);
        // Pedals and some keyboards call themselves gamepads, and must not take a player's seat.
        if (pad.mapping === 'standard' || isInUse(reading)) seat(pad.index);
      }
      return seats.map((index) => readings.get(index));
    },
    isAnyMissing: (pads) => seats.some((index) => index !== undefined && !isAmong(pads, index)),
  };
}

function isAmong(pads: readonly Gamepad[], index: number | undefined): boolean {
  return pads.some((pad) => pad.index === index);
}

function isInUse({ stick, pressed }: PadReading): boolean {
  return pressed.length > 0 || Math.hypot(stick.x, stick.y) > REAL_MOVE;
}
