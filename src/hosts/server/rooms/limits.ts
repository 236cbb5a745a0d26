// How much may be asked of the rooms. docs/online.md lists the figures.
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Relay } from '../../../online/relay.js';

/** In all rooms. Ten minutes of a mouse that never rests take under half a megabyte. */
const MOST_LOG_BYTES = 512 * 2 ** 20;

/** `points` in `duration` seconds. */
const RATES = {
  /** From one address: ten a minute for each of a class of 60. */
  entries: { points: 600, duration: 60 },
  /** For one seat, once its address is past that. A page tries every two seconds. */
  returns: { points: 10, duration: 5 },
  /** A player sends about 60 a second. */
  messages: { points: 1000, duration: 5 },
};

export interface Limits {
  /** Counts one more, and gives whether that is within the limit. */
  allows(rate: keyof typeof RATES, sender: string): Promise<boolean>;
}

export function createLimits(): Limits {
  const limiters = {
    entries: new RateLimiterMemory(RATES.entries),
    returns: new RateLimiterMemory(RATES.returns),
    messages: new RateLimiterMemory(RATES.messages),
  };
  return {
    allows: (rate, sender) =>
      limiters[rate].consume(sender).then(
        () => true,
        () => false,
      ),
  };
}

/** The largest logs give way, so that whoever fills the memory does not stop ordinary matches. */
export function limitLogs(relays: readonly Relay[], mostBytes = MOST_LOG_BYTES): void {
  let total = 0;
  for (const relay of relays.toSorted((one, other) => one.logBytes - other.logBytes))
    if ((total += relay.logBytes) > mostBytes) relay.dropLog();
}
