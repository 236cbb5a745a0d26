// Reads every keyboard and button, as they come and go, without ever blocking.
import { spawnSync } from 'node:child_process';
import { closeSync, constants, openSync, readSync } from 'node:fs';
import { clamp } from '../../../contract/vectors.js';
import { debounce } from '../../../input/debounce.js';
import { codeOf } from '../../../platform/node/errors.js';
import {
  listInputEntries,
  readInputDevice,
  WORD_BYTES,
  type InputDevice,
} from './input-devices.js';
import { systemPath } from './system.js';

/** Seconds and microseconds, a word each; then type, code and value. */
const EVENT_BYTES = 2 * WORD_BYTES + 8;
const EVENT = { sync: 0, key: 1, eventsDropped: 3, repeat: 2 };
const RESCAN_MS = 1000;
/** A Pi has no clock of its own, and the network may move its date at any moment. */
const MOST_AGE_MS = 1000;
/**
 * EVIOCGRAB, without which each key would also be typed into the console's shell. Node has no
 * ioctl, and every Debian has Perl. The grab lasts until our file closes, however we end.
 */
const GRAB = 'open my $device, "<&=", 3; ioctl $device, 0x40044590, 1 or exit 1';

export interface InputListener {
  key(code: number, isDown: boolean, timeMs: number, device: InputDevice): void;
  onUnplugged(): void;
}

export interface Input {
  readonly devices: readonly InputDevice[];
  poll(nowMs: number): void;
  close(): void;
}

interface OpenDevice {
  device: InputDevice;
  /** Returns false if the device has gone. */
  drain(nowMs: number): boolean;
  close(nowMs: number): void;
}

export function openInput(listener: InputListener): Input {
  /** `undefined` marks a device of no use. */
  const known = new Map<string, OpenDevice | undefined>();
  let scanMs = -Infinity;

  function drop(entry: string, nowMs: number): void {
    const open = known.get(entry);
    known.delete(entry);
    open?.close(nowMs);
    if (open) listener.onUnplugged();
  }

  function scan(nowMs: number): void {
    const entries = listInputEntries();
    for (const entry of known.keys()) if (!entries.includes(entry)) drop(entry, nowMs);
    for (const entry of entries.filter((each) => !known.has(each))) {
      const device = readInputDevice(entry);
      const open = device && openDevice(device, listener);
      // A new device gets its permissions a moment after its name, so it is tried again.
      if (open || !device) known.set(entry, open);
    }
  }

  return {
    get devices() {
      return [...known.values()].flatMap((open) => open?.device ?? []);
    },
    poll(nowMs) {
      if (nowMs - scanMs >= RESCAN_MS) scan((scanMs = nowMs));
      for (const [entry, open] of known) if (open && !open.drain(nowMs)) drop(entry, nowMs);
    },
    close() {
      for (const open of known.values()) open?.close(Infinity);
      known.clear();
    },
  };
}

function openDevice(device: InputDevice, listener: InputListener): OpenDevice | undefined {
  let file: number;
  try {
    file = openSync(systemPath(device.device), constants.O_RDONLY | constants.O_NONBLOCK);
  } catch {
    return undefined;
  }
  if (device.isKeyboard)
    spawnSync('perl', ['-e', GRAB], { stdio: ['ignore', 'ignore', 'ignore', file] });
  const events = Buffer.alloc(64 * EVENT_BYTES);
  const held = new Set<number>();
  const keys = debounce((code, isDown, timeMs) => listener.key(code, isDown, timeMs, device));

  function releaseAll(nowMs: number): void {
    for (const code of held) keys.key(code, false, nowMs);
    held.clear();
  }

  function take(at: number, nowMs: number): void {
    const stampMs = 1000 * events.readUInt32LE(at) + events.readUInt32LE(at + WORD_BYTES) / 1000;
    const timeMs = nowMs - clamp(Date.now() - stampMs, 0, MOST_AGE_MS);
    const type = events.readUInt16LE(at + EVENT_BYTES - 8);
    const code = events.readUInt16LE(at + EVENT_BYTES - 6);
    const value = events.readInt32LE(at + EVENT_BYTES - 4);
    if (type === EVENT.sync && code === EVENT.eventsDropped) releaseAll(timeMs);
    if (type !== EVENT.key || value === EVENT.repeat) return;
    if (value === 0) held.delete(code);
    else held.add(code);
    keys.key(code, value !== 0, timeMs);
  }

  return {
    device,
    drain(nowMs) {
      const length = readWaiting(file, events);
      for (let at = 0; at + EVENT_BYTES <= (length ?? 0); at += EVENT_BYTES) take(at, nowMs);
      keys.settle(nowMs);
      return length !== undefined;
    },
    close(nowMs) {
      releaseAll(nowMs);
      keys.settle(Infinity);
      closeSync(file);
    },
  };
}

/** `undefined` if the device has gone. */
function readWaiting(file: number, into: Buffer): number | undefined {
  try {
    return readSync(file, into);
  } catch (error) {
    return codeOf(error) === 'EAGAIN' ? 0 : undefined;
  }
}
