// What the protocol of any sketch comes to.

/** The whole state of an Arduino's controls. */
export interface Reading {
  /** From 0 to 1; `undefined` for one that is not there. */
  knobs: readonly (number | undefined)[];
  /** The first player's, the second's, and pause. */
  buttons: readonly boolean[];
  /** Of the encoder, since the last reading. Clockwise is positive. */
  clicks: number;
}

export type ConnectionState =
  'waking' | 'ready' | 'silent' | 'unanswered' | 'mismatched' | 'unplugged';

/** It lasts from the opening of a port to its closing. */
export interface Protocol {
  readonly state: ConnectionState;
  hear(bytes: Uint8Array, nowMs: number): Reading[];
  /** Lets time pass, and sends what is due. `rows` is the picture for the LEDs. */
  poll(nowMs: number, rows: readonly number[]): Reading[];
}

export type Write = (bytes: Uint8Array) => void;

/** Opening its port resets an Uno, whose sketch then starts about 1.4 s later. */
export const WAKING_MS = 4000;
