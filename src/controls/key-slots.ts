// The things in a game that a key can be chosen for.
import type { Channel } from '../contract/channels.js';
import { keysFor, type Bindings } from './bindings.js';

export interface KeySlot {
  id: string;
  label: string;
  usual: readonly string[];
}

const WAYS = { x: ['left', 'right'], y: ['up', 'down'] };

export function slotsOf(channels: readonly Channel[]): KeySlot[] {
  const slots = new Map<string, KeySlot>();
  function add(label: string, usual: readonly string[], seat: number): void {
    const id = usual.join();
    const isRepeat = [...slots.values()].some((slot) => slot.label === label);
    if (id && !slots.has(id))
      slots.set(id, { id, label: isRepeat ? `${label}, player ${seat + 1}` : label, usual });
  }
  for (const channel of channels) {
    if (channel.kind === 'button') add(channel.label, channel.keys, channel.seat);
    if (!('less' in channel)) continue;
    const [less, more] =
      WAYS[
        channel.less.some((key) => /Up|Down|KeyZ/.test(key)) || channel.more.includes('KeyZ')
          ? 'y'
          : 'x'
      ];
    const isUpward = channel.more.some((key) => key.endsWith('ArrowUp'));
    add(`${channel.label}: ${isUpward ? more : less}`, channel.less, channel.seat);
    add(`${channel.label}: ${isUpward ? less : more}`, channel.more, channel.seat);
  }
  return [...slots.values()];
}

/** Another slot that is left with no key gets this one's old key, or else any that is free. */
export function bind(
  slots: readonly KeySlot[],
  bindings: Bindings,
  slot: KeySlot,
  code: string,
): Bindings {
  const kept = Object.entries(bindings).filter(([, key]) => key !== code);
  const next = { ...Object.fromEntries(kept), [slot.id]: code };
  const spares = [...keysFor(slot.usual, bindings), ...slots.flatMap(({ usual }) => usual)];
  const isFree = (key: string): boolean =>
    key !== 'Enter' && slots.every((other) => !keysFor(other.usual, next).includes(key));
  for (const other of slots) {
    if (keysFor(other.usual, next).length > 0) continue;
    const spare = spares.find(isFree);
    if (!spare) return bindings;
    next[other.id] = spare;
  }
  return next;
}
