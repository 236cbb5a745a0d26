// How often one sender may ask things of the rooms. docs/online.md lists the figures.
import { RateLimiterMemory } from 'rate-limiter-flexible';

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
