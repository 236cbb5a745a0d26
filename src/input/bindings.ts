// The player's own keys, in place of a game's.
import type { Channel } from '../contract/channels.js';
import { slotsOf, type KeySlot } from './key-slots.js';

/** The key chosen for each slot, by its id. */
export type Bindings = Readonly<Record<string, string>>;

/** By layout: one person has other slots than two, and each layout keeps its own keys. */
export type KeyChoices = Readonly<Record<string, Bindings>>;

/** These serve every layout that has no choices of its own. */
export const ANY_LAYOUT = '';

export function layoutOf(slots: readonly KeySlot[]): string {
  return slots.map(({ id }) => id).join(' ');
}

/** Each choice is made again, so that whatever was stored, every slot has a key. */
export function bindingsFor(slots: readonly KeySlot[], choices: KeyChoices): Bindings {
  const chosen = choices[layoutOf(slots)] ?? choices[ANY_LAYOUT] ?? {};
  return slots.reduce((bindings: Bindings, slot) => {
    const code = chosen[slot.id];
    return code ? bind(slots, bindings, slot, code) : bindings;
  }, {});
}

export function keysFor(usual: readonly string[], bindings: Bindings): string[] {
  const chosen = bindings[usual.join()];
  return chosen ? [chosen] : usual.filter((key) => !Object.values(bindings).includes(key));
}

/** Keys are kept for a whole `layout`, of which a room plays only a part. Enter always serves. */
export function rebind(
  channels: readonly Channel[],
  choices: KeyChoices,
  layout = channels,
): Channel[] {
  const bindings = bindingsFor(slotsOf(layout), choices);
  const bound = (keys: readonly string[]): string[] => keysFor(keys, bindings);
  return channels.map((channel) => {
    if ('less' in channel)
      return { ...channel, less: bound(channel.less), more: bound(channel.more) };
    if (channel.kind !== 'button') return channel;
    const always = channel.keys.filter((key) => key === 'Enter');
    return { ...channel, keys: [...new Set([...bound(channel.keys), ...always])] };
  });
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
