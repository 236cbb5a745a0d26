// The player's own keys, in place of a game's.
import type { Channel } from '../contract/channels.js';

/** The key chosen for each list of a game's keys, which is named by joining it. */
export type Bindings = Readonly<Record<string, string>>;

/** Enter always serves. */
export function rebind(channels: readonly Channel[], bindings: Bindings): Channel[] {
  const taken = Object.values(bindings);
  function bound(keys: readonly string[]): string[] {
    const chosen = bindings[keys.join()];
    return chosen ? [chosen] : keys.filter((key) => !taken.includes(key));
  }
  return channels.map((channel) => {
    if ('less' in channel)
      return { ...channel, less: bound(channel.less), more: bound(channel.more) };
    if (channel.kind !== 'button') return channel;
    const always = channel.keys.filter((key) => key === 'Enter');
    return { ...channel, keys: [...new Set([...bound(channel.keys), ...always])] };
  });
}
