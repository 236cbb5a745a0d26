// An Arduino that comes and goes. A host moves its bytes; this says what they mean.
import { createCaromProtocol } from './carom-protocol.js';
import { createPronguinoProtocol } from './pronguino-protocol.js';
import type { ArduinoSettings } from './sketches.js';
import type { Reading, ConnectionState, Protocol, Write } from './protocol.js';

export const DARK: readonly number[] = new Array<number>(8).fill(0);

export const STATE_MESSAGES: Readonly<Record<ConnectionState, string>> = {
  waking: 'Waiting for the board to start…',
  ready: 'The board is connected.',
  silent: 'The board has stopped answering.',
  unanswered: 'The board does not answer. Upload firmware/carom/carom.ino to it.',
  mismatched: 'The board has another version of the sketch. Upload firmware/carom/carom.ino again.',
  unplugged: 'The board is unplugged.',
};

export type ArduinoEvent =
  | { kind: 'state'; state: ConnectionState }
  | { kind: 'knob'; index: number; share: number }
  | { kind: 'button'; index: number; isDown: boolean }
  | { kind: 'turn'; clicks: number };

export type ArduinoListener = (event: ArduinoEvent, nowMs: number) => void;

export interface Arduino {
  readonly state: ConnectionState;
  readonly knobs: Reading['knobs'];
  /** Returns a function that ends the listening. */
  listen(listener: ArduinoListener): () => void;
  /** Eight rows, top first; bit `x` of a row is column `x`. */
  show(rows: readonly number[], nowMs: number): void;
  plug(settings: ArduinoSettings, write: Write, nowMs: number): void;
  receive(bytes: Uint8Array, nowMs: number): void;
  /** Call it at least ten times a second while a port is open. */
  poll(nowMs: number): void;
  unplug(nowMs: number): void;
}

const AT_REST: Reading = { knobs: [], buttons: [], clicks: 0 };
const BUTTONS = [0, 1, 2];

export function createArduino(): Arduino {
  const listeners = new Set<ArduinoListener>();
  let protocol: Protocol | undefined;
  let isSwapped = false;
  let state: ConnectionState = 'unplugged';
  let latest = AT_REST;
  let picture = DARK;

  function tell(event: ArduinoEvent, nowMs: number): void {
    for (const listener of listeners) listener(event, nowMs);
  }

  function take(reading: Reading, nowMs: number): void {
    const before = latest;
    const { knobs, buttons, clicks } = (latest = isSwapped ? swapped(reading) : reading);
    knobs.forEach((share, index) => {
      if (share !== undefined && share !== before.knobs[index])
        tell({ kind: 'knob', index, share }, nowMs);
    });
    for (const index of BUTTONS) {
      const isDown = buttons[index] ?? false;
      if (isDown !== (before.buttons[index] ?? false))
        tell({ kind: 'button', index, isDown }, nowMs);
    }
    if (clicks !== 0) tell({ kind: 'turn', clicks }, nowMs);
  }

  function follow(readings: readonly Reading[], nowMs: number): void {
    const next = protocol?.state ?? 'unplugged';
    if (next !== state) {
      take(AT_REST, nowMs);
      tell({ kind: 'state', state: (state = next) }, nowMs);
    }
    for (const reading of readings) take(reading, nowMs);
  }

  const poll = (nowMs: number): void => follow(protocol?.poll(nowMs, picture) ?? [], nowMs);

  return {
    get state() {
      return state;
    },
    get knobs() {
      return latest.knobs;
    },
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    show(rows, nowMs) {
      picture = rows;
      poll(nowMs);
    },
    plug(settings, write, nowMs) {
      const { sketch } = settings;
      isSwapped = settings.isSwapped;
      protocol =
        sketch === 'carom'
          ? createCaromProtocol(write, nowMs)
          : createPronguinoProtocol(sketch === 'pronguino-4', nowMs);
      poll(nowMs);
    },
    receive(bytes, nowMs) {
      follow(protocol?.hear(bytes, nowMs) ?? [], nowMs);
      // A hidden page's timers are slow, and its data is not.
      poll(nowMs);
    },
    poll,
    unplug(nowMs) {
      protocol = undefined;
      poll(nowMs);
    },
  };
}

function swapped({ knobs, buttons, clicks }: Reading): Reading {
  const [first = false, second = false, ...others] = buttons;
  return { knobs: knobs.toReversed(), buttons: [second, first, ...others], clicks };
}
