// What an input source is given, and what it can report. A source knows one kind of device.
import type { Channel } from '../contract/channels.js';
import type { Point } from '../physics/index.js';
import type { Action } from './actions.js';
import type { Sample } from './flick.js';
import type { Holds } from './holds.js';

export type SourceEvent =
  | { kind: 'hover'; place: Point }
  /** `stroke` is the pointer's path since it went down; `place` is its end, `origin` its start. */
  | { kind: 'press' | 'drag' | 'lift'; place: Point; origin: Point; stroke: readonly Sample[] }
  | { kind: 'wheel'; clicks: number }
  /** A knob is at `share` of its turn. */
  | { kind: 'knob'; seat: number; share: number }
  /** A stick leans along this axis by `share`. */
  | { kind: 'tilt'; channel: Channel; share: number }
  | { kind: 'clicks'; channel: Channel; clicks: number }
  | { kind: 'setting'; name: string; value: number };

export interface SourceContext {
  channels: readonly Channel[];
  /** With the game's own keys, whichever the player has chosen. */
  actions: readonly Action[];
  holds: Holds;
  tell: (event: SourceEvent) => void;
}

/** For a key or a button. Each press of it, or repeat, is a click of any encoder that it turns. */
export function pressActions(
  { holds, tell }: SourceContext,
  holder: string,
  actions: readonly Action[],
  timeMs: number,
): void {
  holds.press(holder, actions, timeMs);
  for (const { channel, sign } of actions) tell({ kind: 'clicks', channel, clicks: sign });
}
