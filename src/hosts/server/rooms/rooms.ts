// Colyseus on our own server, with only the ways in that Carom uses.
import type { IncomingMessage } from 'node:http';
import { matchMaker, Server, type ServerOptions } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { MOST_MESSAGE_BYTES, ROOM_NAME } from '../../../online/protocol.js';
import type { HttpServer } from '../http-server.js';
import { createLimits } from './limits.js';
import { defineRelayRoom } from './relay-room.js';
import { createMatchmaking, type Matchmaking } from './matchmaking.js';

const ROOM_ADDRESS = /\/([A-Z\d]{1,20})\?sessionId=([\w-]+)(?:&|$)/;
/** It would print a stack for each bad request, and a stranger could fill a disk with them. */
const SILENT = Object.fromEntries(
  ['debug', 'error', 'info', 'trace', 'warn'].map((level) => [level, () => undefined]),
);

export interface RoomsOptions extends Pick<ServerOptions, 'presence' | 'driver' | 'publicAddress'> {
  mostRooms: number;
}

export interface Rooms {
  listen: (port: number, address: string) => Promise<unknown>;
  matchmake: Matchmaking;
  stop(): Promise<void>;
}

/** Its own routes would answer any method, and read a body of any size. */
class GuardedServer extends Server {
  protected override attachMatchMakingRoutes(): void {}
}

function hasReservation({ url = '' }: IncomingMessage): boolean {
  const [, code, sessionId] = ROOM_ADDRESS.exec(url) ?? [];
  const room = code === undefined ? undefined : matchMaker.getLocalRoomById(code);
  return sessionId !== undefined && room?.hasReservedSeat(sessionId) === true;
}

export function createRooms(
  { server, keepOpen }: HttpServer,
  { mostRooms, ...options }: RoomsOptions,
): Rooms {
  const limits = createLimits();
  const transport = new WebSocketTransport({
    server,
    maxPayload: MOST_MESSAGE_BYTES,
    verifyClient(
      { req }: { req: IncomingMessage },
      answer: (isIn: boolean, status: number) => void,
    ) {
      const isExpected = hasReservation(req);
      if (isExpected) keepOpen(req);
      answer(isExpected, 404);
    },
  });
  const colyseus = new GuardedServer({
    ...options,
    transport,
    greet: false,
    gracefullyShutdown: false,
    logger: SILENT,
  });
  colyseus.define(ROOM_NAME, defineRelayRoom(limits, mostRooms));

  return {
    listen: (port, address) => colyseus.listen(port, address),
    matchmake: createMatchmaking(limits),
    stop: () => colyseus.gracefullyShutdown(false),
  };
}
