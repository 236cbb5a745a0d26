// Turns what devices report into a game's channels, rounded before the game sees them.
import type { Channel, Inputs } from '../contract/channels.js';
import type { Size } from '../contract/game.js';
import type { Sample } from './flick.js';
import { createKeys } from './keys.js';
import { createKnobs, type Knobs } from './knobs.js';
import { padKeys, seatsOf } from './pad.js';
import { createReader, HOLD, keysOf, TAP, type DeviceEvent, type Reader } from './readers.js';

/** A pointer held down for minutes keeps only the end of its path, which is all a flick needs. */
const MOST_SAMPLES = 4000;

/** A mouse or a finger, in field units. It may be outside the field. */
export interface Pointer extends Sample {
  id: number;
  isFinger: boolean;
}

export interface Controls extends Knobs {
  readonly channels: readonly Channel[];
  uses(code: string): boolean;
  /** `code` is a key's, or a pad button's. */
  key(code: string, isDown: boolean, timeMs: number): void;
  pointerDown(pointer: Pointer): void;
  pointerMove(pointer: Pointer): void;
  pointerUp(pointer: Pointer): void;
  pointerCancel(id: number): void;
  /** Clockwise is positive. Parts of a click add up. */
  turnWheel(clicks: number): void;
  /** The sticks go to the people in order. Each way is from −1 to 1. */
  tilt(index: number, x: number, y: number): void;
  /** For a setting or a choice. */
  setValue(name: string, value: number): void;
  /** For when releases may be missed: a lost focus, a menu. Changes of settings are kept. */
  releaseAll(): void;
  /** The inputs for the tick that ends at `timeMs`. */
  read(timeMs: number): Inputs;
}

export function createControls(channels: readonly Channel[], field: Size): Controls {
  const keys = createKeys();
  const usedKeys = new Set(channels.flatMap(keysOf));
  const pad = padKeys(channels);
  const strokes = new Map<number, { origin: Sample; stroke: Sample[] }>();
  const readers = new Map<string, Reader>(
    channels.map((channel) => [channel.name, createReader(channel, channels, field)]),
  );

  function tell(event: DeviceEvent): void {
    for (const reader of readers.values()) reader.hear?.(event);
  }

  function tap(timeMs: number): void {
    keys.change(TAP, true, timeMs);
    keys.change(TAP, false, timeMs);
  }

  function endStroke(id: number, timeMs: number): void {
    strokes.delete(id);
    if (strokes.size === 0) keys.change(HOLD, false, timeMs);
  }

  /** Returns whether the pointer is down. */
  function extendStroke(kind: 'press' | 'drag' | 'lift', place: Pointer): boolean {
    const path = strokes.get(place.id);
    if (!path) return false;
    if (path.stroke.push(place) > MOST_SAMPLES) path.stroke.splice(0, MOST_SAMPLES / 2);
    tell({ kind, place, ...path });
    return true;
  }

  return {
    ...createKnobs(channels, tell),
    channels,
    uses: (code) => usedKeys.has(code),
    key(pressed, isDown, timeMs) {
      const code = pad.get(pressed) ?? pressed;
      if (!usedKeys.has(code)) return;
      keys.change(code, isDown, timeMs);
      if (isDown) tell({ kind: 'key', code });
    },
    pointerDown(pointer) {
      strokes.set(pointer.id, { origin: pointer, stroke: [] });
      extendStroke('press', pointer);
      keys.change(HOLD, true, pointer.timeMs);
      if (!pointer.isFinger) tap(pointer.timeMs);
    },
    pointerMove(pointer) {
      // A finger that came down on a menu, since closed, steers nothing.
      if (!extendStroke('drag', pointer) && !pointer.isFinger)
        tell({ kind: 'hover', place: pointer });
    },
    pointerUp(pointer) {
      // A finger taps as it lifts, so that it can place the paddle before the serve.
      if (extendStroke('lift', pointer) && pointer.isFinger) tap(pointer.timeMs);
      endStroke(pointer.id, pointer.timeMs);
    },
    pointerCancel: (id) => endStroke(id, 0),
    turnWheel: (clicks) => tell({ kind: 'wheel', clicks }),
    tilt(index, x, y) {
      const seats = seatsOf(channels);
      const own = channels.filter(({ seat }) => seat === (seats[index] ?? seats[0]));
      const [key = ''] = own.find((channel) => channel.kind === 'axis')?.less ?? [];
      const isUpright = own.some((channel) => channel.kind === 'position' && channel.along === 'y');
      tell({ kind: 'tilt', key, share: isUpright ? y : x });
    },
    setValue: (name, value) => tell({ kind: 'setting', name, value }),
    releaseAll() {
      keys.releaseAll();
      strokes.clear();
      for (const channel of channels) {
        if (channel.kind !== 'setting')
          readers.set(channel.name, createReader(channel, channels, field));
      }
    },
    read(timeMs) {
      const held = keys.heldUntil(timeMs);
      return Object.fromEntries([...readers].map(([name, reader]) => [name, reader.read(held)]));
    },
  };
}
