// The things in a game that a key can be chosen for.
import type { Channel } from '../contract/channels.js';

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
