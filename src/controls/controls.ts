// Turns what devices report into a game's channels, rounded before the game sees them.
import { AXIS_FULL, encodePosition, type Channel, type Inputs } from '../contract/channels.js';
import type { Point } from '../physics/index.js';
import { createKeys } from './keys.js';

/** A click or a tap is held like a key, under this name. */
const TAP = 'Tap';
/** A mouse nudged by less than this, in field units, does not take over from the keys. */
const TAKE_OVER_DISTANCE = 4;

export interface Controls {
  uses(code: string): boolean;
  key(code: string, isDown: boolean, timeMs: number): void;
  /** In field units; it may be outside the field. */
  point(place: Point): void;
  tap(timeMs: number): void;
  /** For when key releases may be missed: a lost focus, a menu. */
  releaseAll(): void;
  /** The inputs for the tick that ends at `timeMs`. */
  read(timeMs: number): Inputs;
}

export function createControls(channels: readonly Channel[]): Controls {
  const keys = createKeys();
  const usedKeys = new Set(channels.flatMap(keysOf));
  let pointer: Point | undefined;
  /** For each seat that steers by keys, where the pointer was left. */
  const parked = new Map<number, Point | undefined>();

  function valueOf(channel: Channel, held: readonly string[]): number {
    switch (channel.kind) {
      case 'axis': {
        // With both directions down, the later press wins: rolling from key to key never stalls.
        const code = held.findLast(
          (key) => channel.less.includes(key) || channel.more.includes(key),
        );
        if (code === undefined) return 0;
        parked.set(channel.seat, pointer);
        return channel.less.includes(code) ? -AXIS_FULL : AXIS_FULL;
      }
      case 'position':
        return pointer && !parked.has(channel.seat) ? encodePosition(pointer[channel.along]) : 0;
      case 'button':
        return Number(
          held.some((key) => channel.keys.includes(key) || (key === TAP && channel.tap)),
        );
    }
  }

  // Axes go first, since a key takes the paddle from the pointer on the same tick.
  const axesFirst = channels.toSorted(
    (a, b) => Number(b.kind === 'axis') - Number(a.kind === 'axis'),
  );

  return {
    uses: (code) => usedKeys.has(code),
    key(code, isDown, timeMs) {
      if (usedKeys.has(code)) keys.change(code, isDown, timeMs);
    },
    point(place) {
      pointer = place;
      for (const [seat, from] of parked) {
        const moved = from ? Math.abs(place.x - from.x) + Math.abs(place.y - from.y) : Infinity;
        if (moved >= TAKE_OVER_DISTANCE) parked.delete(seat);
      }
    },
    tap(timeMs) {
      keys.change(TAP, true, timeMs);
      keys.change(TAP, false, timeMs);
    },
    releaseAll() {
      keys.releaseAll();
      pointer = undefined;
    },
    read(timeMs) {
      const held = keys.heldUntil(timeMs);
      return Object.fromEntries(axesFirst.map((channel) => [channel.name, valueOf(channel, held)]));
    },
  };
}

function keysOf(channel: Channel): readonly string[] {
  if (channel.kind === 'axis') return [...channel.less, ...channel.more];
  return channel.kind === 'button' ? channel.keys : [];
}
