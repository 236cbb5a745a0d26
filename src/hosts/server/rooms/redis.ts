// What lets several processes share their rooms.
import { once } from 'node:events';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { describeError } from '../../../platform/node/errors.js';

const PATIENCE_MS = 5000;

class WatchedPresence extends RedisPresence {
  get isReady(): boolean {
    return this.pub.status === 'ready';
  }

  /** Left alone, it would try for ever and say nothing useful. */
  async connected(): Promise<void> {
    const clients = [this.pub, this.sub];
    for (const client of clients) client.on('error', () => undefined);
    try {
      await Promise.all(
        clients.map((client) =>
          once(client, 'ready', { signal: AbortSignal.timeout(PATIENCE_MS) }),
        ),
      );
    } catch (cause) {
      for (const client of clients) client.disconnect();
      // The address may hold a password, so it is not repeated.
      throw new Error(`cannot use Redis: ${describeError(cause)}`, { cause });
    }
  }
}

export async function connectRedis(
  url: string,
): Promise<{ presence: WatchedPresence; driver: RedisDriver }> {
  if (!/^rediss?:\/\//.test(url))
    throw new Error('--redis takes an address such as redis://127.0.0.1:6379');
  const presence = new WatchedPresence(url);
  await presence.connected();
  return { presence, driver: new RedisDriver(url) };
}
