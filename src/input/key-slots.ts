// The things in a game that a key can be chosen for.
import type { Channel } from '../contract/channels.js';
import { actionsOf } from './actions.js';

export interface KeySlot {
  /** Players' choices are stored under it. */
  id: string;
  label: string;
  usual: readonly string[];
}

export function slotsOf(channels: readonly Channel[]): KeySlot[] {
  const slots = new Map<string, KeySlot>();
  for (const { channel, keys: usual, arrow } of actionsOf(channels)) {
    const id = usual.join();
    const label = channel.kind === 'button' ? channel.label : `${channel.label}: ${arrow}`;
    const isRepeat = [...slots.values()].some((slot) => slot.label === label);
    if (id && !slots.has(id))
      slots.set(id, {
        id,
        label: isRepeat ? `${label}, player ${channel.seat + 1}` : label,
        usual,
      });
  }
  return [...slots.values()];
}
