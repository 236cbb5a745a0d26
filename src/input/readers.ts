// One reader for each kind of channel. Each hears the sources, and gives a whole number a tick.
import {
  AXIS_FULL,
  encodeAxis,
  encodeDial,
  encodePosition,
  encodeSetting,
  type AxisChannel,
  type Channel,
  type EncoderChannel,
  type PositionChannel,
} from '../contract/channels.js';
import type { Size } from '../contract/game.js';
import { clamp, distanceBetween, lerp } from '../contract/vectors.js';
import type { Point } from '../physics/index.js';
import type { Action } from './actions.js';
import { flickOf } from './flick.js';
import { isIn } from './pointers.js';
import type { SourceEvent } from './source.js';

export interface Reader {
  hear?(event: SourceEvent): void;
  read(held: readonly Action[]): number;
}

/** A mouse nudged by less than this, in field units, does not take over from the keys. */
const TAKE_OVER_DISTANCE = 4;
/** A wheel spun faster than this is not made up for later. */
const MOST_CLICKS_WAITING = 8;

export function createReader(channel: Channel, all: readonly Channel[], field: Size): Reader {
  switch (channel.kind) {
    case 'axis':
      return axisReader(channel);
    case 'button':
      return { read: (held) => Number(held.some((each) => each.channel.name === channel.name)) };
    case 'position':
      return positionReader(channel, all, field);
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

/** With both directions down, the later press wins: rolling from key to key never stalls. */
function axisReader({ name }: AxisChannel): Reader {
  let tilt = 0;
  return {
    hear(event) {
      if (event.kind === 'tilt' && event.channel.name === name) tilt = encodeAxis(event.share);
    },
    read(held) {
      const latest = held.findLast(({ channel }) => channel.name === name);
      return latest ? latest.sign * AXIS_FULL : tilt;
    },
  };
}

/** It rests from when its seat steers by an axis until a pointer or a knob really moves. */
function positionReader(own: PositionChannel, all: readonly Channel[], field: Size): Reader {
  const { along, zone, seat } = own;
  const sweep = own.sweep ?? { from: 0, to: along === 'x' ? field.width : field.height };
  const hasKnob = own === all.find((each) => each.kind === 'position' && each.seat === seat);
  const steers = ({ channel }: { channel: Channel }): boolean =>
    channel.kind === 'axis' && channel.seat === seat;
  const tilts = new Map<Channel, number>();
  let pointer: Point | undefined;
  let isPointing = false;
  let position: number | undefined;
  return {
    hear(event) {
      if (event.kind === 'knob' && event.seat === seat && hasKnob) {
        position = lerp(sweep.from, sweep.to, event.share);
        isPointing = false;
      }
      if (event.kind === 'tilt' && steers(event)) tilts.set(event.channel, event.share);
      if (!('place' in event)) return;
      if (zone && !(event.kind === 'hover' ? zone.hasMouse : isIn(zone, event.origin))) return;
      const moved = pointer ? distanceBetween(event.place, pointer) : Infinity;
      if (!isPointing && moved < TAKE_OVER_DISTANCE) return;
      pointer = event.place;
      position = pointer[along];
      isPointing = true;
    },
    read(held) {
      if (held.some(steers) || [...tilts.values()].some((share) => share !== 0))
        [position, isPointing] = [undefined, false];
      return position === undefined ? 0 : encodePosition(position);
    },
  };
}

function encoderReader({ name, dragUnits }: EncoderChannel): Reader {
  let waiting = 0;
  function clicksIn(event: SourceEvent): number {
    if (event.kind === 'clicks') return event.channel.name === name ? event.clicks : 0;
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
function onceReader(valueOf: (event: SourceEvent) => number | undefined): Reader {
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
