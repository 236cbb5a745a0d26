// The arcade and its rooms, on one port.
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { VERSION } from '../../online/refusals.js';
import { describeError } from '../../platform/node/errors.js';
import { printWarning } from '../../platform/node/terminal.js';
import { createLimits } from './rooms/limits.js';
import { createRooms } from './rooms/rooms.js';
import { networkAddresses, openSite, servePage, type SiteOptions } from './site.js';

const STOP_PATIENCE_MS = 5000;
const REQUEST_PATIENCE_MS = 15_000;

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
  const server = createServer({
    requestTimeout: REQUEST_PATIENCE_MS,
    connectionsCheckingInterval: REQUEST_PATIENCE_MS,
  });
  const limits = createLimits(server, options.proxy ?? false);
  const rooms = createRooms(server, limits, { ...shared, publicAddress, mostRooms: options.rooms });

  function health({ headers, socket }: IncomingMessage, response: ServerResponse): void {
    const isWell = shared?.presence.isReady ?? true;
    // A link made on this machine has to name it as the others know it.
    const isOwner =
      !options.proxy &&
      socket.remoteAddress === '127.0.0.1' &&
      /^(127\.0\.0\.1|localhost):/.test(headers.host ?? '');
    const [address] = options.host && isOwner ? networkAddresses(options.port) : [];
    response
      .writeHead(isWell ? 200 : 503, {
        'Content-Type': 'application/json',
        'Cache-Control': 'no-store',
      })
      .end(JSON.stringify({ status: isWell ? 'ok' : 'no redis', version: VERSION, address }));
  }

  server.on('request', (request, response) => {
    if (request.url === '/health') health(request, response);
    else if (request.url?.startsWith('/matchmake/')) void rooms.matchmake(request, response);
    else page(request, response);
  });

  async function stop(): Promise<void> {
    setTimeout(() => process.exit(), STOP_PATIENCE_MS).unref();
    await rooms.stop();
    server.closeAllConnections();
  }

  await openSite(options, rooms.listen).catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void stop());
  // Colyseus leaves some of its writes to Redis unwatched, and matches can go on without them.
  process.on('unhandledRejection', (error) => printWarning(describeError(error)));
}
