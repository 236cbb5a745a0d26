// The page's connection to a room, which comes back by itself after a drop.
import { Client, type Room } from 'colyseus.js';
import { EMPTY_SECONDS, MESSAGE_TYPE, ROOM_NAME, type RoomGame } from '../../../online/protocol.js';
import { isRefusal, VERSION, type Refusal } from '../../../online/refusals.js';
import { takeSeatKeys } from './seat-keys.js';

/** A try may hang on a dead socket, so the next does not wait for it. */
const RETRY_MS = 2000;
const FIRST_TRIES = 3;
/** These mend by themselves, so they are no reason to stop trying. */
const PASSING: readonly Refusal[] = ['too-fast', 'unreachable'];

export interface ConnectionListener {
  receive(bytes: Uint8Array): void;
  /** Without a refusal, it is trying again. */
  onDown(refusal?: Refusal): void;
}

export interface Connection {
  readonly code: string;
  /** What the room said first. */
  readonly greeting: Uint8Array;
  /** All that has happened since then is told at once. */
  listen(listener: ConnectionListener): void;
  send: (bytes: Uint8Array) => void;
  /** Lets go, and connects again once the page is in view. */
  drop(): void;
  /** Does nothing unless it is trying to connect. */
  retry: () => void;
}

function refusalIn(error: unknown): Refusal | undefined {
  const { message } = error as { message?: unknown };
  return isRefusal(message) ? message : undefined;
}

/** With a game it makes a room; with a code it enters one. It rejects with a refusal's name. */
export async function openConnection(
  wanted: RoomGame | string,
  signal: AbortSignal,
): Promise<Connection> {
  const client = new Client(new URL('.', location.href).href);
  const entry = { version: VERSION, ...takeSeatKeys() };
  const backlog: ((listener: ConnectionListener) => void)[] = [];
  let tell = (news: (listener: ConnectionListener) => void): unknown => backlog.push(news);
  let room: Room | undefined;
  let [heardMs, hasRaced] = [Date.now(), false];
  let retrying: ReturnType<typeof setInterval> | undefined;

  function use(entered: Room): void {
    if (signal.aborted) return void entered.leave();
    // Of two tries that both get in, the room keeps one, and it may not be this.
    hasRaced = room !== undefined;
    if (room) tell((listener) => listener.onDown());
    stopTrying();
    room = entered;
    entered.onMessage(MESSAGE_TYPE, (bytes: Uint8Array) => {
      if (room !== entered) return;
      heardMs = Date.now();
      tell((listener) => listener.receive(bytes));
    });
    entered.onLeave((_code, reason) => {
      if (room === entered)
        goDown(reason === 'replaced' && hasRaced ? undefined : finalCause(reason));
    });
  }

  /** Why there is no way back, if there is none. */
  function finalCause(reason: unknown): Refusal | undefined {
    if (!isRefusal(reason) || PASSING.includes(reason)) return undefined;
    if (reason !== 'no-room') return reason;
    // The code was right, and a room waits this long for someone who has dropped out.
    return Date.now() - heardMs < 1000 * EMPTY_SECONDS ? 'restarted' : 'closed';
  }

  function goDown(refusal?: Refusal): void {
    room = undefined;
    stopTrying();
    if (signal.aborted) return;
    tell((listener) => listener.onDown(refusal));
    if (refusal) return;
    retrying = setInterval(retry, RETRY_MS);
    retry();
  }

  function stopTrying(): void {
    clearInterval(retrying);
    retrying = undefined;
  }

  function retry(): void {
    if (retrying === undefined || document.hidden) return;
    client.joinById(first.roomId, entry).then(use, (error) => {
      const refusal = finalCause(refusalIn(error));
      if (refusal && !room) goDown(refusal);
    });
  }

  /** A proxy may send the request to a process that has just stopped, and fail to send it on. */
  async function enter(triesLeft: number): Promise<Room> {
    try {
      return await (typeof wanted === 'string'
        ? client.joinById(wanted, entry)
        : client.create(ROOM_NAME, { ...entry, game: wanted }));
    } catch (cause) {
      const refusal = refusalIn(cause) ?? 'unreachable';
      if (refusal !== 'unreachable' || triesLeft === 1) throw new Error(refusal, { cause });
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      signal.throwIfAborted();
      return enter(triesLeft - 1);
    }
  }

  const first = await enter(FIRST_TRIES);
  signal.addEventListener('abort', () => {
    void room?.leave();
    goDown();
  });
  document.addEventListener('visibilitychange', retry, { signal });
  const greeting = await new Promise<Uint8Array>((resolve, reject) => {
    first.onMessage(MESSAGE_TYPE, resolve);
    first.onLeave((_code, reason) => reject(new Error(isRefusal(reason) ? reason : 'unreachable')));
    use(first);
  });
  return {
    code: first.roomId,
    greeting,
    retry,
    listen(listener) {
      tell = (news) => news(listener);
      backlog.splice(0).forEach(tell);
    },
    send(bytes) {
      if (room?.connection.isOpen) room.sendBytes(MESSAGE_TYPE, bytes);
    },
    drop() {
      if (!room) return;
      void room.leave(false);
      goDown();
    },
  };
}
