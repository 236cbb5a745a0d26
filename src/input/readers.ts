// One reader for each kind of channel. Each hears the devices, and gives a whole number a tick.
import {
  AXIS_FULL,
  encodeAxis,
  encodeDial,
  encodePosition,
  encodeSetting,
  type AxisChannel,
  type ButtonChannel,
  type Channel,
  type EncoderChannel,
  type PositionChannel,
  type Zone,
} from '../contract/channels.js';
import type { Size } from '../contract/game.js';
import { clamp, distanceBetween, lerp } from '../contract/vectors.js';
import type { Point } from '../physics/index.js';
import { flickOf, type Sample } from './flick.js';

export type DeviceEvent =
  /** A key went down, or repeated. */
  | { kind: 'key'; code: string }
  | { kind: 'hover'; place: Point }
  /** `stroke` is the pointer's path since it went down; `place` is its end, `origin` its start. */
  | { kind: 'press' | 'drag' | 'lift'; place: Point; origin: Point; stroke: readonly Sample[] }
  | { kind: 'wheel'; clicks: number }
  /** A knob is at `share` of its turn. */
  | { kind: 'knob'; seat: number; share: number }
  /** A stick leans by `share` on the axes that have this key. */
  | { kind: 'tilt'; key: string; share: number }
  /** A rotary encoder, or a knob that stands in for one. */
  | { kind: 'clicks'; channel: string; clicks: number }
  | { kind: 'setting'; name: string; value: number };

export interface Reader {
  hear?(event: DeviceEvent): void;
  read(held: readonly string[]): number;
}

/** A click or a tap is held like a key, under this name. */
export const TAP = 'Tap';
/** This one is down while any pointer is. */
export const HOLD = 'Hold';
/** A mouse nudged by less than this, in field units, does not take over from the keys. */
const TAKE_OVER_DISTANCE = 4;
/** A wheel spun faster than this is not made up for later. */
const MOST_CLICKS_WAITING = 8;

export function createReader(channel: Channel, all: readonly Channel[], field: Size): Reader {
  switch (channel.kind) {
    case 'axis':
      return axisReader(channel);
    case 'button':
      return buttonReader(channel);
    case 'position':
      return positionReader(
        channel,
        all.filter(({ kind, seat }) => kind === 'axis' && seat === channel.seat).flatMap(keysOf),
        channel.sweep ?? { from: 0, to: channel.along === 'x' ? field.width : field.height },
      );
    case 'dial':
      return onceReader((event) => (event.kind === 'knob' ? encodeDial(event.share) : undefined));
    case 'encoder':
      return encoderReader(channel);
    case 'press':
      return onceReader((event) =>
        event.kind === 'press' ? encodePosition(event.place[channel.along]) : undefined,
      );
    case 'flick':
      return onceReader((event) => {
        const flick = event.kind === 'lift' ? flickOf(event.stroke) : undefined;
        return flick && Math.round(channel.along === 'x' ? flick.vx : flick.vy) + 0;
      });
    case 'setting':
    case 'choice':
      return onceReader((event) =>
        event.kind === 'setting' && event.name === channel.name
          ? encodeSetting(event.value)
          : undefined,
      );
  }
}

export function keysOf(channel: Channel): readonly string[] {
  if ('less' in channel) return [...channel.less, ...channel.more];
  return 'keys' in channel ? channel.keys : [];
}

function isIn(zone: Zone, place: Point): boolean {
  const isBetween = (value: number, from: number, to: number): boolean =>
    value >= from && value < to;
  if ('from' in zone) return isBetween(place[zone.along ?? 'x'], zone.from, zone.to);
  const { x, y, width, height } = zone;
  return isBetween(place.x, x, x + width) && isBetween(place.y, y, y + height);
}

/** With both directions down, the later press wins: rolling from key to key never stalls. */
function axisReader({ less, more }: AxisChannel): Reader {
  let tilt = 0;
  return {
    hear(event) {
      if (event.kind === 'tilt' && less.includes(event.key)) tilt = encodeAxis(event.share);
    },
    read(held) {
      const code = held.findLast((key) => less.includes(key) || more.includes(key));
      return code === undefined ? tilt : less.includes(code) ? -AXIS_FULL : AXIS_FULL;
    },
  };
}

function buttonReader({ keys, tap, hold }: ButtonChannel): Reader {
  const codes = [...keys, ...(tap ? [TAP] : []), ...(hold ? [HOLD] : [])];
  return { read: (held) => Number(held.some((key) => codes.includes(key))) };
}

/** It rests from when one of `steeringKeys` is pressed until a pointer or a knob really moves. */
function positionReader(
  { along, zone, seat }: PositionChannel,
  steeringKeys: readonly string[],
  sweep: { from: number; to: number },
): Reader {
  let pointer: Point | undefined;
  let [isPointing, isTilted] = [false, false];
  let position: number | undefined;
  return {
    hear(event) {
      if (event.kind === 'knob' && event.seat === seat) {
        position = lerp(sweep.from, sweep.to, event.share);
        isPointing = false;
      }
      if (event.kind === 'tilt' && steeringKeys.includes(event.key)) isTilted = event.share !== 0;
      if (!('place' in event)) return;
      const isOwn = !zone || (event.kind === 'hover' ? zone.hasMouse : isIn(zone, event.origin));
      if (!isOwn) return;
      const moved = pointer ? distanceBetween(event.place, pointer) : Infinity;
      if (!isPointing && moved < TAKE_OVER_DISTANCE) return;
      pointer = event.place;
      position = pointer[along];
      isPointing = true;
    },
    read(held) {
      if (isTilted || held.some((key) => steeringKeys.includes(key)))
        [position, isPointing] = [undefined, false];
      return position === undefined ? 0 : encodePosition(position);
    },
  };
}

function encoderReader({ name, less, more, dragUnits }: EncoderChannel): Reader {
  let waiting = 0;
  function clicksIn(event: DeviceEvent): number {
    if (event.kind === 'key')
      return Number(more.includes(event.code)) - Number(less.includes(event.code));
    if (event.kind === 'clicks') return event.channel === name ? event.clicks : 0;
    if (dragUnits === undefined) return 0;
    if (event.kind === 'wheel') return event.clicks;
    if (event.kind !== 'drag') return 0;
    return (event.place.x - (event.stroke.at(-2)?.x ?? event.place.x)) / dragUnits;
  }
  return {
    hear(event) {
      waiting = clamp(waiting + clicksIn(event), -MOST_CLICKS_WAITING, MOST_CLICKS_WAITING);
    },
    read() {
      const click = Math.sign(Math.trunc(waiting)) + 0;
      waiting -= click;
      return click;
    },
  };
}

/** Gives what `valueOf` last found in an event, on one tick only. */
function onceReader(valueOf: (event: DeviceEvent) => number | undefined): Reader {
  let waiting = 0;
  return {
    hear(event) {
      waiting = valueOf(event) ?? waiting;
    },
    read() {
      const value = waiting;
      waiting = 0;
      return value;
    },
  };
}
