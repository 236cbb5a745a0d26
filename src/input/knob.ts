// A knob and a rotary encoder. Each stands in for the other in a game that asks for the other.
import type { Channel } from '../contract/channels.js';
import { clamp } from '../contract/vectors.js';
import type { SourceContext } from './source.js';

/** How many clicks of an encoder make a knob's whole turn. */
const CLICKS_PER_SWEEP = 24;
/** An encoder that aims needs finer steps than one that moves a paddle. */
const DIAL_CLICKS_PER_SWEEP = 120;

export interface Knob {
  /** From 0 to 1. */
  turnKnob(share: number): void;
  /** Clockwise is positive. */
  turnEncoder(clicks: number): void;
}

export function createKnob({ channels, tell }: SourceContext, seat: number, index: number): Knob {
  const hasKind = (wanted: Channel['kind']): boolean =>
    channels.some(({ kind }) => kind === wanted);
  const encoders = hasKind('position') ? [] : channels.filter(({ kind }) => kind === 'encoder');
  const encoder = encoders[index] ?? encoders[0];
  let last: number | undefined;

  function turnKnob(share: number): void {
    const clicks = (share - (last ?? share)) * CLICKS_PER_SWEEP;
    last = share;
    tell(encoder ? { kind: 'clicks', channel: encoder, clicks } : { kind: 'knob', seat, share });
  }

  function turnEncoder(clicks: number): void {
    if (encoder) return tell({ kind: 'clicks', channel: encoder, clicks });
    const from = last ?? 0.5;
    if (!hasKind('dial')) return turnKnob(clamp(from + clicks / CLICKS_PER_SWEEP, 0, 1));
    const share = from + clicks / DIAL_CLICKS_PER_SWEEP;
    turnKnob(share - Math.floor(share));
  }

  return { turnKnob, turnEncoder };
}
