// The arcade and its rooms, on one port.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { VERSION } from '../../online/refusals.js';
import { describeError } from '../../platform/node/errors.js';
import { printWarning } from '../../platform/node/terminal.js';
import { addressOf } from './connections.js';
import { createHttpServer, sendJson } from './http-server.js';
import { networkAddresses } from './network.js';
import { createRooms } from './rooms/rooms.js';
import { openSite, servePage, type SiteOptions } from './site.js';

const STOP_PATIENCE_MS = 5000;

export interface ServeOptions extends SiteOptions {
  rooms: number;
  proxy?: boolean;
  redis?: string;
  publicAddress?: string;
}

export async function serve(options: ServeOptions): Promise<void> {
  const { redis, publicAddress } = options;
  if (redis !== undefined && publicAddress === undefined)
    throw new Error('--redis needs --public-address, which is where players reach this process');
  const page = servePage();
  const shared =
    redis === undefined ? undefined : await (await import('./rooms/redis.js')).connectRedis(redis);
  const isBehindProxy = options.proxy ?? false;
  const http = createHttpServer(route, { isBehindProxy });
  const rooms = createRooms(http, { ...shared, publicAddress, mostRooms: options.rooms });

  function route(request: IncomingMessage, response: ServerResponse): void | Promise<void> {
    const [path = ''] = request.url?.split('?') ?? [];
    if (path === '/health') return health(request, response);
    if (!path.startsWith('/matchmake/')) return page(request, response);
    return rooms.matchmake(request, response, addressOf(request, isBehindProxy));
  }

  function health({ headers, socket }: IncomingMessage, response: ServerResponse): void {
    const isWell = shared?.presence.isReady ?? true;
    // A link made on this machine has to name it as the others know it.
    const isOwner =
      !options.proxy &&
      socket.remoteAddress === '127.0.0.1' &&
      /^(127\.0\.0\.1|localhost):/.test(headers.host ?? '');
    sendJson(response, isWell ? 200 : 503, {
      status: isWell ? 'ok' : 'no redis',
      version: VERSION,
      addresses: options.host && isOwner ? networkAddresses(options.port) : undefined,
    });
  }

  async function stop(): Promise<void> {
    setTimeout(() => process.exit(), STOP_PATIENCE_MS).unref();
    await rooms.stop();
    http.server.closeAllConnections();
  }

  await openSite(options, rooms.listen).catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void stop());
  // Colyseus leaves some of its writes to Redis unwatched, and matches can go on without them.
  process.on('unhandledRejection', (error) => printWarning(describeError(error)));
}
