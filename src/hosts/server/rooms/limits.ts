// How much one sender may ask of the server. docs/online.md lists the figures.
import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { RateLimiterMemory } from 'rate-limiter-flexible';

const MOST_CONNECTIONS = { fromOneAddress: 200, inAll: 10_000 };
/** `points` in `duration` seconds. A player sends about 60 messages a second. */
const RATES = {
  entries: { points: 120, duration: 60 },
  rooms: { points: 30, duration: 600 },
  messages: { points: 1000, duration: 5 },
};

export interface Limits {
  addressOf(request: IncomingMessage): string;
  /** Counts one more, and gives whether that is within the limit. */
  allows(rate: keyof typeof RATES, sender: string): Promise<boolean>;
}

export function createLimits(server: Server, isBehindProxy: boolean): Limits {
  const limiters = {
    entries: new RateLimiterMemory(RATES.entries),
    rooms: new RateLimiterMemory(RATES.rooms),
    messages: new RateLimiterMemory(RATES.messages),
  };
  const open = new Map<string, number>();

  /** Only the last entry is the proxy's own word. */
  function addressOf({ headers, socket }: IncomingMessage): string {
    const forwarded = isBehindProxy
      ? `${headers['x-forwarded-for']?.toString() ?? ''}`.split(',').at(-1)
      : '';
    return forwarded?.trim() || (socket.remoteAddress ?? '');
  }

  function admit(address: string, socket: Duplex): void {
    const count = open.get(address) ?? 0;
    if (count >= MOST_CONNECTIONS.fromOneAddress) return void socket.destroy();
    open.set(address, count + 1);
    socket.once('close', () => {
      const left = (open.get(address) ?? 1) - 1;
      if (left === 0) open.delete(address);
      else open.set(address, left);
    });
  }

  server.maxConnections = MOST_CONNECTIONS.inAll;
  if (isBehindProxy) server.on('upgrade', (request, socket) => admit(addressOf(request), socket));
  else server.on('connection', (socket) => admit(socket.remoteAddress ?? '', socket));
  return {
    addressOf,
    allows: (rate, sender) =>
      limiters[rate].consume(sender).then(
        () => true,
        () => false,
      ),
  };
}
