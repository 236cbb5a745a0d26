// Colyseus, with two doors open: make a room, and enter one by its code.
import type { Server as HttpServer, IncomingMessage, ServerResponse } from 'node:http';
import { Server, type ServerOptions } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { MOST_MESSAGE_BYTES, ROOM_NAME } from '../../../online/protocol.js';
import type { Refusal } from '../../../online/refusals.js';
import type { Limits } from './limits.js';
import { matchRoom } from './match-room.js';

const DOORS = new RegExp(`^/matchmake/(?:(create)/${ROOM_NAME}|joinById/[A-Z\\d]{1,20})$`);
/** It would print a stack for each bad request, and a stranger could fill a disk with them. */
const SILENT = Object.fromEntries(
  ['debug', 'error', 'info', 'trace', 'warn'].map((level) => [level, () => undefined]),
);

export interface RoomsOptions extends Pick<ServerOptions, 'presence' | 'driver' | 'publicAddress'> {
  mostRooms: number;
}

export interface Rooms {
  listen: (port: number, address: string) => Promise<unknown>;
  matchmake(request: IncomingMessage, response: ServerResponse): Promise<void>;
  stop(): Promise<void>;
}

/** Its own routes would answer any method, and read a body of any size. */
class GuardedServer extends Server {
  protected override attachMatchMakingRoutes(): void {}

  answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    return this.handleMatchMakeRequest(request, response);
  }
}

export function createRooms(
  server: HttpServer,
  limits: Limits,
  { mostRooms, ...options }: RoomsOptions,
): Rooms {
  const transport = new WebSocketTransport({ server, maxPayload: MOST_MESSAGE_BYTES });
  const colyseus = new GuardedServer({
    ...options,
    transport,
    greet: false,
    gracefullyShutdown: false,
    logger: SILENT,
  });
  colyseus.define(ROOM_NAME, matchRoom(limits, mostRooms));

  async function refusalOf(request: IncomingMessage): Promise<[number, Refusal] | undefined> {
    const { method, url = '', headers } = request;
    const address = limits.addressOf(request);
    const door = method === 'POST' && DOORS.exec(url);
    if (!door) return [404, 'invalid'];
    // Another site's page cannot send this type without asking first, which is never granted.
    if (headers['content-type'] !== 'application/json') return [415, 'invalid'];
    if (!(Number(headers['content-length']) <= MOST_MESSAGE_BYTES)) return [413, 'invalid'];
    const isAllowed =
      (await limits.allows('entries', address)) &&
      (!door[1] || (await limits.allows('rooms', address)));
    return isAllowed ? undefined : [429, 'too-fast'];
  }

  return {
    listen: (port, address) => colyseus.listen(port, address),
    async matchmake(request, response) {
      const [status, error] = (await refusalOf(request)) ?? [];
      if (status === undefined) return colyseus.answer(request, response);
      response
        .writeHead(status, { 'Content-Type': 'application/json', Connection: 'close' })
        .end(JSON.stringify({ error }));
    },
    stop: () => colyseus.gracefullyShutdown(false),
  };
}
