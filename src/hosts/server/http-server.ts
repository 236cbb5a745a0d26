// An HTTP server that no request can end, and that no sender can keep from the others.
import { createServer, STATUS_CODES } from 'node:http';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { describeError } from '../../platform/node/errors.js';
import { printWarning } from '../../platform/node/terminal.js';
import { limitConnections } from './connections.js';

const PATIENCE_MS = 15_000;
/** Caddy keeps an idle connection for two minutes. If we closed it first, a request could be lost. */
const KEEP_ALIVE_MS = 130_000;
/** On one connection, behind the one being answered. Browsers queue none. */
const MOST_QUEUED_REQUESTS = 16;
/** A path and a query, in visible ASCII. A fragment is never sent. */
const TARGET = /^\/[!"$-~]*$/;

export type Handler = (request: IncomingMessage, response: ServerResponse) => void | Promise<void>;

export interface HttpOptions {
  isBehindProxy?: boolean;
  /** How long a request may take to arrive. An answer may lie unread for twice that. */
  patienceMs?: number;
}

export interface HttpServer {
  server: Server;
  /** Keeps a request's connection from giving way to newer ones, since it is entering a room. */
  keepOpen: (request: IncomingMessage) => void;
}

export function createHttpServer(
  handle: Handler,
  { isBehindProxy = false, patienceMs = PATIENCE_MS }: HttpOptions = {},
): HttpServer {
  const server = createServer({
    requestTimeout: patienceMs,
    connectionsCheckingInterval: Math.ceil(patienceMs / 3),
    keepAliveTimeout: KEEP_ALIVE_MS,
  });
  const queued = new WeakMap<Socket, number>();

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { url = '', headers } = request;
    const hasBody = 'transfer-encoding' in headers || Number(headers['content-length']) > 0;
    // To keep the connection, Node would read all of a body, even one that nobody wants.
    if (hasBody) response.shouldKeepAlive = false;
    try {
      if (TARGET.test(url)) await handle(request, response);
      else refuse(response, 400);
    } catch (error) {
      printWarning(describeError(error));
      refuse(response, 500);
    }
  }

  /** A queued answer would hold its file open, and is never told if the connection closes. */
  function answerInTurn(request: IncomingMessage, response: ServerResponse): void {
    const { socket } = request;
    if (response.socket) return void answer(request, response);
    const count = (queued.get(socket) ?? 0) + 1;
    if (count > MOST_QUEUED_REQUESTS) return void socket.destroy();
    queued.set(socket, count);
    response.once('socket', () => {
      queued.set(socket, (queued.get(socket) ?? 1) - 1);
      // Node is still handing the connection over.
      queueMicrotask(() => void answer(request, response));
    });
  }

  server.timeout = 2 * patienceMs;
  server.on('request', answerInTurn);
  // Failing to take one connection, as when the system is out of files, need not end the rest.
  server.once('listening', () => server.on('error', (error) => printWarning(describeError(error))));
  return { server, keepOpen: limitConnections(server, isBehindProxy) };
}

/** Drops the headers of whatever answer was being prepared. */
export function refuse(
  response: ServerResponse,
  status: number,
  headers: Record<string, string> = {},
): void {
  if (response.headersSent) return void response.destroy();
  for (const name of response.getHeaderNames()) response.removeHeader(name);
  response
    .writeHead(status, { 'Content-Type': 'text/plain', 'Cache-Control': 'no-store', ...headers })
    .end(STATUS_CODES[status]);
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response
    .writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' })
    .end(JSON.stringify(body));
}
