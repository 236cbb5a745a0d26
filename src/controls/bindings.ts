// The player's own keys, in place of a game's.
import type { Channel } from '../contract/channels.js';

/** The key chosen for each list of a game's keys, which is named by joining it. */
export type Bindings = Readonly<Record<string, string>>;

export function keysFor(usual: readonly string[], bindings: Bindings): string[] {
  const chosen = bindings[usual.join()];
  return chosen ? [chosen] : usual.filter((key) => !Object.values(bindings).includes(key));
}

/** Enter always serves. */
export function rebind(channels: readonly Channel[], bindings: Bindings): Channel[] {
  const bound = (keys: readonly string[]): string[] => keysFor(keys, bindings);
  return channels.map((channel) => {
    if ('less' in channel)
      return { ...channel, less: bound(channel.less), more: bound(channel.more) };
    if (channel.kind !== 'button') return channel;
    const always = channel.keys.filter((key) => key === 'Enter');
    return { ...channel, keys: [...new Set([...bound(channel.keys), ...always])] };
  });
}
