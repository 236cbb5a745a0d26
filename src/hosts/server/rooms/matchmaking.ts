// The two requests that lead to a room: make one, and enter one by its code.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { ErrorCode, matchMaker } from '@colyseus/core';
import * as v from 'valibot';
import { entrySchema, MOST_MESSAGE_BYTES, ROOM_NAME } from '../../../online/protocol.js';
import { isRefusal, VERSION, type Refusal } from '../../../online/refusals.js';
import { sendJson } from '../http-server.js';
import type { Limits } from './limits.js';
import { gaveWay, type JoinRequest } from './relay-room.js';

const ROUTES = new RegExp(`^/matchmake/(?:create/${ROOM_NAME}|joinById/([A-Z\\d]{1,20}))$`);
const STATUSES: Partial<Record<Refusal, number>> = {
  'no-room': 404,
  closed: 410,
  'too-fast': 429,
  'full-server': 503,
  unreachable: 503,
};

export type Matchmaking = (
  request: IncomingMessage,
  response: ServerResponse,
  address: string,
) => Promise<void>;

export function createMatchmaking(limits: Limits): Matchmaking {
  /** Whatever others at the same address have done, a player gets back to their seat. */
  async function isReturning(code: string, entry: JoinRequest): Promise<boolean> {
    if (!(await matchMaker.driver.has(code))) return false;
    const key: unknown = await matchMaker.remoteRoomCall(code, 'seatKeyOf', [entry]);
    return typeof key === 'string' && limits.allows('returns', `${code} ${key}`);
  }

  /** Rejects with a refusal's name, or with whatever went wrong in Colyseus or Redis. */
  async function reserve(
    code: string | undefined,
    body: unknown,
    address: string,
  ): Promise<unknown> {
    if (!v.is(v.object({ version: v.literal(VERSION) }), body)) throw new Error('version');
    const parsed = v.safeParse(entrySchema, body);
    if (!parsed.success) throw new Error('invalid');
    const entry: JoinRequest = { ...parsed.output, address };
    const isAllowed =
      (await limits.allows('entries', address)) ||
      (code !== undefined && (await isReturning(code, entry)));
    if (!isAllowed) throw new Error('too-fast');
    if (matchMaker.state !== matchMaker.MatchMakerState.READY) throw new Error('unreachable');
    return code === undefined
      ? matchMaker.create(ROOM_NAME, entry)
      : matchMaker.joinById(code, entry);
  }

  async function refusalFor(error: unknown, code = ''): Promise<Refusal> {
    if (error instanceof Error && isRefusal(error.message)) return error.message;
    if (!v.is(v.object({ code: v.literal(ErrorCode.MATCHMAKE_INVALID_ROOM_ID) }), error))
      return 'unreachable';
    return (await gaveWay(code)) ? 'closed' : 'no-room';
  }

  return async (request, response, address) => {
    const { method, url = '', headers } = request;
    const refuse = (error: Refusal, status = STATUSES[error] ?? 400): void =>
      sendJson(response, status, { error });
    const route = method === 'POST' && ROUTES.exec(url);
    if (!route) return refuse('invalid', 404);
    // Another site's page cannot send this type without asking first, which is never granted.
    if (headers['content-type'] !== 'application/json') return refuse('invalid', 415);
    if (!(Number(headers['content-length']) <= MOST_MESSAGE_BYTES)) return refuse('invalid', 413);
    const body = await json(request).catch(() => undefined);
    if (body === undefined) return refuse('invalid');
    try {
      sendJson(response, 200, await reserve(route[1], body, address));
    } catch (error) {
      refuse(await refusalFor(error, route[1]));
    }
  };
}
