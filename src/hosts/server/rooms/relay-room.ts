// A relay as a Colyseus room.
import { randomInt } from 'node:crypto';
import {
  ClientState,
  matchMaker,
  Protocol,
  Room,
  ServerError,
  type Client,
  type ClientPrivate,
} from '@colyseus/core';
import { customAlphabet } from 'nanoid';
import { CODE_LENGTH, CODE_SIGNS } from '../../../online/codes.js';
import { EMPTY_SECONDS, MESSAGE_TYPE, type Entry } from '../../../online/protocol.js';
import type { Refusal } from '../../../online/refusals.js';
import { createRelay, type Member, type Relay } from '../../../online/relay.js';
import { limitBacklogs, type Sending } from './backlogs.js';
import { limitLogs, type Limits } from './limits.js';

/** Open at one time. */
const MOST_ROOMS_FROM_ONE_ADDRESS = 100;
/** Until a page says that it has arrived, Colyseus holds all that is sent to it. */
const ARRIVAL_SECONDS = 15;

/** What a page sent, once it has been checked, and where it came from. */
export type JoinRequest = Entry & { address: string };

const newCode = customAlphabet(CODE_SIGNS, CODE_LENGTH);
const refusal = (name: Refusal): ServerError => new ServerError(Protocol.WS_CLOSE_WITH_ERROR, name);
/** Colyseus types its WebSocket as any emitter. */
const socketOf = ({ ref }: Client): Sending => ref as Client['ref'] & Sending;
const gaveWayKey = (code: string): string => `carom:gave-way:${code}`;

function after(seconds: number, job: () => void): () => void {
  const timer = setTimeout(job, 1000 * seconds).unref();
  return () => clearTimeout(timer);
}

/** Whether an empty room of that code was closed before its time, for the sake of a new one. */
export async function gaveWay(code: string): Promise<boolean> {
  return Boolean(await matchMaker.presence.get(gaveWayKey(code)));
}

export function defineRelayRoom(limits: Limits, mostRooms: number): new () => Room {
  const open = new Set<RelayRoom>();
  const afterSend = limitBacklogs();

  class RelayRoom extends Room {
    #relay: Relay | undefined;
    #address = '';
    /** The room waits until then for whoever last dropped out. */
    #keptUntilMs = 0;
    #isStopping = false;
    readonly #members = new Map<Client, Member>();

    override async onCreate({ game, address }: JoinRequest): Promise<void> {
      // It has no state to send, and so needs no timer for that.
      this.patchRate = 0;
      do this.roomId = newCode();
      while (await matchMaker.driver.has(this.roomId));
      if (!game) throw refusal('invalid');
      this.#address = address;
      this.#findSpace();
      open.add(this);
      const onLogGrown = (): void => limitLogs([...open].flatMap((room) => room.#relay ?? []));
      this.#relay = createRelay(game, { newSeed: () => randomInt(2 ** 32), after, onLogGrown });
      this.onMessage(MESSAGE_TYPE, (client, bytes: Uint8Array) => {
        const member = this.#members.get(client);
        if (member) this.#relay?.receive(member, bytes);
      });
    }

    /** At a limit, the room that its maker's address abandoned longest ago gives way. */
    #findSpace(): void {
      const own = [...open].filter((room) => room.#address === this.#address);
      const isFull = open.size >= mostRooms;
      if (!isFull && own.length < MOST_ROOMS_FROM_ONE_ADDRESS) return;
      const [oldest] = own
        .filter((room) => room.#isAbandoned())
        .sort((one, other) => one.#keptUntilMs - other.#keptUntilMs);
      if (!oldest) throw refusal(isFull ? 'full-server' : 'too-many-rooms');
      open.delete(oldest);
      void matchMaker.presence.setex(gaveWayKey(oldest.roomId), 'yes', EMPTY_SECONDS);
      void oldest.disconnect();
    }

    #isAbandoned(): boolean {
      return this.#keptUntilMs > 0 && this.#members.size === 0 && !this.#relay?.isInMatch;
    }

    /** Matchmaking calls it by name, perhaps from another process. */
    seatKeyOf(entry: JoinRequest): string | undefined {
      return this.#relay?.seatKeyOf(entry);
    }

    override onJoin(client: Client, { key, formerKey }: JoinRequest): void {
      const refuse = (name: Refusal): void => client.leave(Protocol.WS_CLOSE_WITH_ERROR, name);
      function send(bytes: Uint8Array): void {
        client.sendBytes(MESSAGE_TYPE, bytes);
        afterSend(socketOf(client));
      }
      const member: Member = { key, formerKey, send, refuse };
      after(ARRIVAL_SECONDS, () => client.state === ClientState.JOINING && refuse('too-fast'));
      this.#members.set(client, member);
      this.#relay?.join(member);
    }

    override onLeave(client: Client, isForGood: boolean): void {
      const member = this.#members.get(client);
      this.#members.delete(client);
      if (member) this.#relay?.leave(member, isForGood);
      if (!isForGood || this.#relay?.isInMatch)
        this.#keptUntilMs = Date.now() + 1000 * EMPTY_SECONDS;
      if (!this.#isStopping && this.#keptUntilMs > Date.now()) this.resetAutoDisposeTimeout();
    }

    override onDispose(): void {
      open.delete(this);
    }

    override onBeforeShutdown(): void {
      // Nobody is waited for now.
      this.#isStopping = true;
      this.autoDispose = false;
      for (const member of this.#members.values()) member.refuse('stopped');
      super.onBeforeShutdown();
    }

    /** Colyseus starts this wait afresh at each try to enter, which must not cut it short. */
    protected override resetAutoDisposeTimeout(seconds = 1): void {
      super.resetAutoDisposeTimeout(Math.max(seconds, (this.#keptUntilMs - Date.now()) / 1000));
    }

    /** Colyseus trusts the lengths inside its other kinds of message, so none of them reaches it. */
    protected override _onMessage(client: Client & ClientPrivate, bytes: Buffer): void {
      const refuse = (name: Refusal): void => {
        client.ref.removeAllListeners('message');
        this.#members.get(client)?.refuse(name);
      };
      void limits.allows('messages', client.sessionId).then((isAllowed) => {
        if (!isAllowed) refuse('too-fast');
      });
      const isOurs = bytes[0] === Number(Protocol.ROOM_DATA_BYTES) && bytes[1] === MESSAGE_TYPE;
      const isBare = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM].map(Number).includes(bytes[0] ?? 0);
      if (!isOurs && !isBare) return refuse('invalid');
      super._onMessage(client, bytes);
      // On arrival, all that was held for it is sent.
      if (isBare) afterSend(socketOf(client));
    }
  }
  return RelayRoom;
}
