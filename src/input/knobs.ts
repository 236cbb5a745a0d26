// Knobs and rotary encoders. Each stands in for the other in a game that asks for the other.
import type { Channel } from '../contract/channels.js';
import { clamp } from '../contract/vectors.js';
import { seatsOf } from './pad.js';
import type { DeviceEvent } from './readers.js';

/** How many clicks of an encoder make a knob's whole turn. */
const CLICKS_PER_SWEEP = 24;
/** An encoder that aims needs finer steps than one that moves a paddle. */
const DIAL_CLICKS_PER_SWEEP = 120;

export interface Knobs {
  /** The knobs go to the people in order. Someone alone has them all. */
  turnKnob(index: number, share: number): void;
  /** The first person's. Clockwise is positive. */
  turnEncoder(clicks: number): void;
}

export function createKnobs(
  channels: readonly Channel[],
  tell: (event: DeviceEvent) => void,
): Knobs {
  const seats = seatsOf(channels);
  const hasKind = (wanted: Channel['kind']): boolean =>
    channels.some(({ kind }) => kind === wanted);
  const encoders = hasKind('position') ? [] : channels.filter(({ kind }) => kind === 'encoder');
  const shares = new Map<number, number>();

  function turnKnob(index: number, share: number): void {
    const encoder = encoders[index] ?? encoders[0];
    const clicks = (share - (shares.get(index) ?? share)) * CLICKS_PER_SWEEP;
    shares.set(index, share);
    if (encoder) tell({ kind: 'clicks', channel: encoder.name, clicks });
    else tell({ kind: 'knob', seat: seats[index] ?? seats[0] ?? 0, share });
  }

  function turnEncoder(clicks: number): void {
    const [encoder] = encoders;
    if (encoder) return tell({ kind: 'clicks', channel: encoder.name, clicks });
    const from = shares.get(0) ?? 0.5;
    if (!hasKind('dial')) return turnKnob(0, clamp(from + clicks / CLICKS_PER_SWEEP, 0, 1));
    const share = from + clicks / DIAL_CLICKS_PER_SWEEP;
    turnKnob(0, share - Math.floor(share));
  }

  return { turnKnob, turnEncoder };
}
